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
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeBots;
import dev.hindsight.level.geometry.Spot;
import org.jspecify.annotations.Nullable;

/** Chooses where a bot goes next: to health, to an ally in need, to the mode's objective, into a fight, or somewhere new. */
final class Goals {
    private static final double HURT_SHARE = 0.45;
    private static final double HEALER_IN_DANGER_SHARE = 0.7;
    private static final double PACK_METRES = 18;
    private static final double SIDESTEP_METRES = 5;

    /** A bot waits for its team this far from the objective, for a while. */
    private static final double NEAREST_GATHERING_METRES = 18;

    private static final double FURTHEST_GATHERING_METRES = 34;
    private static final int MOST_GATHERING_TICKS = seconds(7);
    private static final int LAST_CHANCE_TICKS = seconds(25);
    private static final double HELP_METRES = 22;
    private static final double BESIDE_METRES = 3;

    private final int hero;
    private final WalkGraph graph;
    private final Navigator navigator;
    private final Dice dice;
    private int rethinkTick;
    private boolean wasFighting;

    /** When the bot began to wait for its team in this life, or 0. */
    private int gatheringSinceTick;

    private boolean gathering;

    Goals(int hero, WalkGraph graph, Navigator navigator, Dice dice) {
        this.hero = hero;
        this.graph = graph;
        this.navigator = navigator;
        this.dice = dice;
    }

    void forget() {
        rethinkTick = 0;
        gatheringSinceTick = 0;
        gathering = false;
    }

    void update(World world, int tick, Pose self, Senses senses, boolean arrived) {
        boolean fighting = senses.enemy != Ids.NONE;
        boolean restless = arrived && (fighting || (!gathering && dice.chance(0.05)));
        if (tick < rethinkTick && !restless && (wasFighting || !fighting)) {
            return;
        }
        wasFighting = fighting;
        rethinkTick = tick + seconds(dice.between(1.2, 2.5));
        Pose pack = senses.healthShare < HURT_SHARE ? nearestPack(world, tick, self) : null;
        ModeBots.Goal goal = pack != null ? null : Matches.mode(world).bots().goal(world, hero, dice);
        Pose ally = allyInNeed(world, self, senses);
        Pose leader = senses.squad.leader == hero ? null : world.find(senses.squad.leader, Pose.TYPE);
        gathering = goal != null && !fighting && shouldGather(world, tick, self, senses.squad, goal.place());
        if (pack != null) {
            navigator.goTo(pack.x, pack.y, pack.z);
        } else if (gathering) {
            gatheringSinceTick = gatheringSinceTick == 0 ? tick : gatheringSinceTick;
            rethinkTick = tick + seconds(0.5);
            navigator.goTo(self.x, self.y, self.z);
        } else if (ally != null && (goal == null || !mustStay(self, goal))) {
            goNear(ally, BESIDE_METRES);
        } else if (goal != null) {
            playObjective(world, self, senses, goal);
        } else if (fighting) {
            fight(world, self, senses);
        } else if (leader != null) {
            goNear(leader, SIDESTEP_METRES);
        } else {
            go(graph.randomSpot(dice));
            rethinkTick = tick + seconds(12);
        }
    }

    /** Going in one at a time loses every fight, unless the clock leaves no choice. */
    private boolean shouldGather(World world, int tick, Pose self, Squad squad, Pose place) {
        Match match = world.single(Match.TYPE);
        double metres = Poses.distance(self, place);
        return match.phase == Match.Phase.PLAYING
                && (match.phaseEndTick == Match.OPEN_ENDED || match.phaseEndTick - tick > LAST_CHANCE_TICKS)
                && metres > NEAREST_GATHERING_METRES
                && metres < FURTHEST_GATHERING_METRES
                && (gatheringSinceTick == 0 || tick - gatheringSinceTick < MOST_GATHERING_TICKS)
                && !squad.isGatheredFor(world, self, place);
    }

    /** For a healer, their patient. For anybody else, a healer who is being hurt. */
    private @Nullable Pose allyInNeed(World world, Pose self, Senses senses) {
        boolean heals = Kits.hero(world, world.get(hero, Kit.TYPE)).healsAllies();
        int ally = heals ? senses.patient : senses.squad.healer;
        Pose pose = world.find(ally, Pose.TYPE);
        if (pose == null || (!heals && Senses.healthShare(world, ally) > HEALER_IN_DANGER_SHARE)) {
            return null;
        }
        double metres = Poses.distance(self, pose);
        return metres > 2 * BESIDE_METRES && metres < HELP_METRES ? pose : null;
    }

    private static boolean mustStay(Pose self, ModeBots.Goal goal) {
        return goal.urgent() && Poses.distance(self, goal.place()) < ModeBots.GUARD_METRES;
    }

    private void playObjective(World world, Pose self, Senses senses, ModeBots.Goal goal) {
        boolean stays = mustStay(self, goal);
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
