package dev.hindsight.game.credit;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.HealthChange;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.combat.Launch;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import org.jspecify.annotations.Nullable;

/** Counts the shots that a player aims, and those that hit. A machine's shots and a healer's do not count. */
public final class AccuracySystem {
    private static final GameSystem SHOTS = each(Event.TYPE, AccuracySystem::countShot);
    private static final GameSystem HITS = HealthChanges.eachResolved(AccuracySystem::countHit);

    public static final GameSystem SYSTEM = world -> {
        if (world.single(Match.TYPE).phase.isLive()) {
            SHOTS.run(world);
            HITS.run(world);
        }
    };

    private AccuracySystem() {}

    private static void countShot(World world, int entity, Event event) {
        if (event.tick == world.tick()
                && (world.has(entity, Shot.TYPE) || world.has(entity, Use.TYPE))
                && isAimedToHarm(Kits.effect(world, event.ability))) {
            world.get(Ids.avatar(Ids.seatOf(entity)), Player.TYPE).shots++;
        }
    }

    private static void countHit(World world, HealthChange change) {
        Effect effect = Kits.effect(world, change.ability);
        if (!isAimedToHarm(effect)
                || change.seat == Ids.seatOf(change.target)
                || !world.has(change.target, Team.TYPE)) {
            return;
        }
        Player player = world.get(Ids.avatar(change.seat), Player.TYPE);
        if (effect instanceof Hitscan) {
            player.hits++;
        } else if (player.lastBlastHitTick != world.tick()) {
            player.lastBlastHitTick = world.tick();
            player.hits++;
        }
    }

    private static boolean isAimedToHarm(@Nullable Effect effect) {
        return (effect instanceof Hitscan gun && gun.damage() > 0)
                || (effect instanceof Launch launch && !launch.heals());
    }
}
