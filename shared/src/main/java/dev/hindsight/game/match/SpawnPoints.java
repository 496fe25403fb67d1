package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.level.Side;
import dev.hindsight.level.Spawn;
import java.util.List;

/** Chooses where a hero appears. */
final class SpawnPoints {
    /** An enemy further away than this makes no difference. */
    private static final double SAFE_METRES = 20;

    /** Being beside an ally is worth this much distance from an enemy. It fades out over {@link #NEAR_ALLY_METRES}. */
    private static final double ALLY_WORTH_METRES = 10;

    private static final double NEAR_ALLY_METRES = 30;

    private SpawnPoints() {}

    static Spawn choose(World world, int hero) {
        List<Spawn> spawns = Stages.level(world).spawns();
        Side side = sideOf(world, hero);
        int stage = stageInUse(world, side);
        Spawn best = spawns.get(0);
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < spawns.size(); index++) {
            Spawn spawn = spawns.get(index);
            boolean ours = spawn.side() == side && (side == Side.NONE || spawn.stage() == stage);
            double luck = Stages.random(world, Ids.seatOf(hero), world.tick(), index) * SAFE_METRES / 4;
            double score = (ours ? 10 * SAFE_METRES : 0) + distanceToOthers(world, hero, spawn) + luck;
            score += side == Side.NONE ? company(world, hero, spawn) : 0;
            if (score > bestScore) {
                best = spawn;
                bestScore = score;
            }
        }
        return best;
    }

    /** The side as the level knows it. Some modes have none. */
    static Side sideOf(World world, int hero) {
        if (!Matches.mode(world).rules().hasBases()) {
            return Side.NONE;
        }
        return Teams.sideOf(world, hero) == Team.ATTACKERS ? Side.ATTACKERS : Side.DEFENDERS;
    }

    /** A map need not have new spawns for every stage. */
    static int stageInUse(World world, Side side) {
        int reached = Matches.mode(world).rules().stage(world);
        int stage = 0;
        for (Spawn spawn : Stages.level(world).spawns()) {
            if (spawn.side() == side && spawn.stage() <= reached) {
                stage = Math.max(stage, spawn.stage());
            }
        }
        return stage;
    }

    /** Without bases, this is what keeps a team together. A spawn on which an ally stands gains nothing. */
    private static double company(World world, int hero, Spawn spawn) {
        double least = NEAR_ALLY_METRES;
        for (int other = world.first(Player.TYPE); other != Ids.NONE; other = world.next(Player.TYPE, other)) {
            if (other != hero
                    && Statuses.isAlive(world, other)
                    && Teams.sideOf(world, other) == Teams.sideOf(world, hero)) {
                least = Numbers.min(least, distance(world.get(other, Pose.TYPE), spawn));
            }
        }
        return least < 1 ? 0 : ALLY_WORTH_METRES * (1 - least / NEAR_ALLY_METRES);
    }

    private static double distance(Pose pose, Spawn spawn) {
        return Numbers.length(pose.x - spawn.x(), pose.y - spawn.y(), pose.z - spawn.z());
    }

    private static double distanceToOthers(World world, int hero, Spawn spawn) {
        double least = SAFE_METRES;
        for (int other = world.first(Player.TYPE); other != Ids.NONE; other = world.next(Player.TYPE, other)) {
            if (other != hero && Statuses.isAlive(world, other)) {
                double distance = distance(world.get(other, Pose.TYPE), spawn);
                boolean ally = Teams.sideOf(world, other) == Teams.sideOf(world, hero);
                least = Numbers.min(least, ally ? distance * SAFE_METRES : distance);
            }
        }
        return least;
    }
}
