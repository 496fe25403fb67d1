package dev.hindsight.bot;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.bot.nav.Navigator;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.match.HealthPack;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeBots;
import dev.hindsight.level.geometry.Spot;
import org.jspecify.annotations.Nullable;

/** Chooses where a bot goes next: to health, to the mode's objective, into a fight, or somewhere new. */
final class Goals {
    private static final double HURT_SHARE = 0.45;
    private static final double PACK_METRES = 18;
    private static final double SIDESTEP_METRES = 5;

    private final int hero;
    private final WalkGraph graph;
    private final Navigator navigator;
    private final Dice dice;
    private int rethinkTick;
    private boolean wasFighting;

    Goals(int hero, WalkGraph graph, Navigator navigator, Dice dice) {
        this.hero = hero;
        this.graph = graph;
        this.navigator = navigator;
        this.dice = dice;
    }

    void forget() {
        rethinkTick = 0;
    }

    void update(World world, int tick, Pose self, Senses senses, boolean arrived) {
        boolean fighting = senses.enemy != Ids.NONE;
        boolean restless = arrived && (fighting || dice.chance(0.05));
        if (tick < rethinkTick && !restless && (wasFighting || !fighting)) {
            return;
        }
        wasFighting = fighting;
        rethinkTick = tick + seconds(dice.between(1.2, 2.5));
        Pose pack = senses.healthShare < HURT_SHARE ? nearestPack(world, tick, self) : null;
        ModeBots.Goal goal = pack != null ? null : Matches.mode(world).bots().goal(world, hero, dice);
        if (pack != null) {
            navigator.goTo(pack.x, pack.y, pack.z);
        } else if (goal != null) {
            playObjective(world, self, senses, goal);
        } else if (fighting) {
            fight(world, self, senses);
        } else {
            go(graph.randomSpot(dice));
            rethinkTick = tick + seconds(12);
        }
    }

    private void playObjective(World world, Pose self, Senses senses, ModeBots.Goal goal) {
        boolean stays = goal.urgent() && Poses.distance(self, goal.place()) < ModeBots.GUARD_METRES;
        if (senses.enemy != Ids.NONE && senses.enemyMetres < 2 * ModeBots.GUARD_METRES && !stays && dice.chance(0.6)) {
            fight(world, self, senses);
        } else {
            goNear(goal.place(), goal.withinMetres());
        }
    }

    private void fight(World world, Pose self, Senses senses) {
        double reach = Kits.hero(world, world.get(hero, Kit.TYPE)).abilities.get(0).reachMetres;
        goNear(senses.enemyMetres > reach * 0.6 ? world.get(senses.enemy, Pose.TYPE) : self, SIDESTEP_METRES);
    }

    private static @Nullable Pose nearestPack(World world, int tick, Pose self) {
        Pose nearest = null;
        double least = PACK_METRES;
        for (int id = world.first(HealthPack.TYPE); id != Ids.NONE; id = world.next(HealthPack.TYPE, id)) {
            Pose pose = world.get(id, Pose.TYPE);
            if (tick >= world.get(id, HealthPack.TYPE).readyTick && Poses.distance(self, pose) < least) {
                nearest = pose;
                least = Poses.distance(self, pose);
            }
        }
        return nearest;
    }

    private void goNear(Pose pose, double metres) {
        go(graph.spotNear(pose.x, pose.y, pose.z, metres, dice));
    }

    private void go(Spot spot) {
        navigator.goTo(spot.x(), spot.y(), spot.z());
    }
}
