package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Teams;

/** Counts a death, and credits it to the enemies who caused it. */
final class Scoring {
    /** A hit counts towards a death for this long. */
    private static final int CREDIT_TICKS = seconds(5);

    private Scoring() {}

    /** The killer is a seat, or NONE. */
    static void countDeath(World world, int hero, int killer) {
        world.get(hero, Player.TYPE).deaths++;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            Player other = seat == Ids.seatOf(hero) ? null : world.find(Ids.avatar(seat), Player.TYPE);
            if (other != null && seat == killer) {
                other.kills++;
                Matches.mode(world).rules().countKill(world, Ids.avatar(seat));
            } else if (other != null && recentHitTick(world, hero, seat) > 0) {
                other.assists++;
            }
        }
    }

    /** The seat of the last enemy to have hurt the hero in the last few seconds, or NONE. */
    static int lastAttacker(World world, int hero) {
        int attacker = Ids.NONE;
        int latestTick = 0;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int tick = recentHitTick(world, hero, seat);
            if (tick > latestTick) {
                attacker = seat;
                latestTick = tick;
            }
        }
        return attacker;
    }

    /** Whoever sits there next gets no credit for the hits of the player before. */
    static void forgetHitsBy(World world, int seat) {
        for (int hero = world.first(Wounds.TYPE); hero != Ids.NONE; hero = world.next(Wounds.TYPE, hero)) {
            world.get(hero, Wounds.TYPE).lastHitTicks[seat] = 0;
        }
    }

    static boolean areEnemies(World world, int hero, int seat) {
        return Teams.sideOf(world, Ids.avatar(seat)) != Teams.sideOf(world, hero);
    }

    private static int recentHitTick(World world, int hero, int seat) {
        Wounds wounds = world.find(hero, Wounds.TYPE);
        int tick = wounds == null ? 0 : wounds.lastHitTicks[seat];
        return world.tick() - tick <= CREDIT_TICKS && areEnemies(world, hero, seat) ? tick : 0;
    }
}
