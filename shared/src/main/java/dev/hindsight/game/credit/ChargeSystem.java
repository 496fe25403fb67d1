package dev.hindsight.game.credit;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.combat.HealthChange;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Player;

/** Charges ultimates during play: a point for each point of damage to an enemy or healing of an ally, and some for time. */
public final class ChargeSystem {
    private static final GameSystem BY_DEEDS = HealthChanges.eachResolved(ChargeSystem::credit);
    private static final GameSystem BY_TIME = each(Player.TYPE, Kit.TYPE, ChargeSystem::update);

    public static final GameSystem SYSTEM = world -> {
        BY_DEEDS.run(world);
        BY_TIME.run(world);
    };

    public static final int POINTS_PER_SECOND = 6;

    private ChargeSystem() {}

    private static void credit(World world, HealthChange change) {
        if (change.seat != Ids.NONE && Ids.isAvatar(change.target) && change.seat != Ids.seatOf(change.target)) {
            Ability ability = Kits.ability(world, change.ability);
            // A respawn cuts the rest short, and an ultimate may outlast its hero.
            if (ability == null || !ability.isUltimate()) {
                charge(world, Ids.avatar(change.seat), Math.abs(change.pointsLost));
            }
        }
    }

    private static void update(World world, int hero, Player player, Kit kit) {
        Activation activation = world.find(hero, Activation.TYPE);
        if (activation != null && (activation.slots & (1 << Hero.ULTIMATE_SLOT)) != 0) {
            Ultimates.empty(world, hero);
        } else if (world.tick() % seconds(1) == 0) {
            charge(world, hero, POINTS_PER_SECOND);
        }
    }

    private static void charge(World world, int hero, int points) {
        if (world.single(Match.TYPE).phase.isLive()) {
            Ultimates.charge(world, hero, points * world.single(MatchControl.TYPE).chargeRate);
        }
    }
}
