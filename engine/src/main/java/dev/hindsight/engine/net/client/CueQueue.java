package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.picture.Picture;
import java.util.ArrayList;
import java.util.List;

/**
 * Sees to it that each event plays once, whether it first shows up in a prediction, in a resimulation or in a
 * snapshot. One's own events play at once, and the others' when the view reaches them.
 */
final class CueQueue {
    private static final int REMEMBERED = 256;
    private static final int STARTED = 1;
    private static final int LANDED = 2;

    private static final class Waiting {
        final Frame row;
        int dueTick;
        int parts;
        boolean predicted;

        Waiting(Schema schema) {
            row = new Frame(schema);
        }
    }

    private final int seat;
    private final List<Waiting> waiting = new ArrayList<>();
    private final List<Waiting> spare = new ArrayList<>();

    private final int[] keyTicks = new int[REMEMBERED];
    private final int[] keyOrdinals = new int[REMEMBERED];
    private final int[] playedParts = new int[REMEMBERED];
    private int nextKey;

    CueQueue(int seat) {
        this.seat = seat;
    }

    /** Offers the events that the world's last tick made. */
    void offerPredicted(World world) {
        for (int id = world.next(Event.TYPE, Ids.avatar(seat));
                Ids.seatOf(id) == seat;
                id = world.next(Event.TYPE, id)) {
            Event event = world.get(id, Event.TYPE);
            if (event.tick == world.tick()) {
                enqueue(world, id, Frame.NO_TICK, unplayed(event, event.uncertain ? STARTED : STARTED | LANDED), true);
            }
        }
    }

    /** Offers the events that a snapshot has brought. */
    void offerConfirmed(World world) {
        for (int id = world.first(Event.TYPE); id != Ids.NONE; id = world.next(Event.TYPE, id)) {
            Event event = world.get(id, Event.TYPE);
            boolean own = Ids.seatOf(id) == seat;
            enqueue(
                    world,
                    id,
                    own ? Frame.NO_TICK : event.tick,
                    own ? unplayed(event, STARTED | LANDED) : STARTED | LANDED,
                    false);
        }
        // A hidden tab draws nothing, and should not come back to a backlog.
        while (!waiting.isEmpty() && waiting.get(0).row.tick() < world.tick() - 2 * Events.LIFE_TICKS) {
            spare.add(waiting.remove(0));
        }
    }

    /** Puts the events that are due into the picture. */
    void release(Picture picture) {
        int kept = 0;
        for (int index = 0; index < waiting.size(); index++) {
            Waiting next = waiting.get(index);
            Cue cue = next.dueTick <= picture.view.toTick ? picture.cue(next.row, 0) : null;
            if (cue == null) {
                waiting.set(kept++, next);
                continue;
            }
            cue.start = (next.parts & STARTED) != 0;
            cue.impact = (next.parts & LANDED) != 0;
            cue.predicted = next.predicted;
            spare.add(next);
        }
        while (waiting.size() > kept) {
            waiting.remove(waiting.size() - 1);
        }
    }

    /** Which of these parts of one's own event have not been played, and from now on count as played. */
    private int unplayed(Event event, int parts) {
        for (int key = 0; key < REMEMBERED; key++) {
            if (keyTicks[key] == event.inputTick && keyOrdinals[key] == event.ordinal) {
                int fresh = parts & ~playedParts[key];
                playedParts[key] |= parts;
                return fresh;
            }
        }
        keyTicks[nextKey] = event.inputTick;
        keyOrdinals[nextKey] = event.ordinal;
        playedParts[nextKey] = parts;
        nextKey = (nextKey + 1) % REMEMBERED;
        return parts;
    }

    private void enqueue(World world, int entity, int dueTick, int parts, boolean predicted) {
        if (parts == 0) {
            return;
        }
        Waiting entry = spare.isEmpty() ? new Waiting(world.schema) : spare.remove(spare.size() - 1);
        Frames.pack(world, entry.row, entity, entity + 1);
        entry.dueTick = dueTick;
        entry.parts = parts;
        entry.predicted = predicted;
        waiting.add(entry);
    }
}
