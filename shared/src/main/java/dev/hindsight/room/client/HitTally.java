package dev.hindsight.room.client;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.game.event.Shot;

/** Counts the hits that a client predicted, and how many of them the server then confirmed. */
public final class HitTally implements Probe {
    private static final int REMEMBERED = 128;

    /** Own rays that hit a hero on this screen. */
    public int predicted;

    /** Those of them that hit a hero on the server too. */
    public int confirmed;

    int seat = Ids.NONE;

    private final int[] inputTicks = new int[REMEMBERED];
    private final int[] ordinals = new int[REMEMBERED];

    @Override
    public void predicted(World world, PackedInput input) {
        count(world, input.tick - 1, false);
    }

    @Override
    public void confirmed(World world) {
        count(world, Frame.NO_TICK, true);
    }

    private void count(World world, int afterTick, boolean byServer) {
        for (int id = world.next(Shot.TYPE, Ids.avatar(seat));
                id != Ids.NONE && Ids.seatOf(id) == seat;
                id = world.next(Shot.TYPE, id)) {
            Event event = world.get(id, Event.TYPE);
            Shot.Surface surface = world.get(id, Shot.TYPE).surface;
            if (event.tick <= afterTick || (surface != Shot.Surface.BODY && surface != Shot.Surface.HEAD)) {
                continue;
            }
            if (byServer) {
                confirmed += wasPredicted(event) ? 1 : 0;
            } else if (!event.uncertain) {
                inputTicks[predicted % REMEMBERED] = event.inputTick;
                ordinals[predicted % REMEMBERED] = event.ordinal;
                predicted++;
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
