package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.game.event.Shot;

/** Counts the hits that a client predicted, and how many of them the server then confirmed. */
final class HitTally {
    private static final int REMEMBERED = 128;

    private final int seat;
    private final NetStats stats;
    private final int[] inputTicks = new int[REMEMBERED];
    private final int[] ordinals = new int[REMEMBERED];
    private int next;

    HitTally(int seat, NetStats stats) {
        this.seat = seat;
        this.stats = stats;
    }

    /** Goes through the seat's hits that are newer than a tick. */
    void count(World world, int afterTick, boolean confirmed) {
        for (int id = world.next(Shot.TYPE, Ids.avatar(seat));
                id != Ids.NONE && Ids.seatOf(id) == seat;
                id = world.next(Shot.TYPE, id)) {
            Event event = world.get(id, Event.TYPE);
            Shot.Surface surface = world.get(id, Shot.TYPE).surface;
            if (event.tick <= afterTick || (surface != Shot.Surface.BODY && surface != Shot.Surface.HEAD)) {
                continue;
            }
            if (confirmed) {
                stats.hitsConfirmed += wasPredicted(event) ? 1 : 0;
            } else if (!event.uncertain) {
                stats.hitsPredicted++;
                inputTicks[next] = event.inputTick;
                ordinals[next] = event.ordinal;
                next = (next + 1) % REMEMBERED;
            }
        }
    }

    private boolean wasPredicted(Event event) {
        for (int index = 0; index < REMEMBERED; index++) {
            if (inputTicks[index] == event.inputTick && ordinals[index] == event.ordinal) {
                return true;
            }
        }
        return false;
    }
}
