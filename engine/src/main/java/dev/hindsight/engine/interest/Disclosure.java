package dev.hindsight.engine.interest;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.pose.Pose;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one client was allowed on each of the last few ticks. From that and the server's frames, the frame that the client
 * holds for any of those ticks can be made again, so deltas need no copy of the world for each client.
 */
public final class Disclosure {
    /** A placed or launched thing is marked as hidden for this long. Then it is left out, so that its end tells nothing. */
    private static final int MARKED_TICKS = 32;

    private static final int LEVEL_WORDS = Ids.FIRST_SEATED / Integer.SIZE;
    private static final int WORDS = LEVEL_WORDS + Ids.SEATS;

    private final Schema schema;
    private final int ticks;

    /** By tick: a bit for each of the level's entities, then a word for each seat, with hidden low and left out high. */
    private final int[] words;

    private final @Nullable News[] news;
    private final IdSet hidden = new IdSet(Ids.FIRST_LOCAL);
    private final int[] shownTicks = new int[Ids.SEATS * Ids.PREDICTED_PER_SEAT];
    private final ComponentSet kept;
    private final int eventIndex;

    public Disclosure(Schema schema, int ticks) {
        this.schema = schema;
        this.ticks = ticks;
        words = new int[ticks * WORDS];
        news = new News[Math.min(ticks, Integer.SIZE)];
        kept = schema.newSet();
        eventIndex = schema.indexOf(Event.TYPE);
        Arrays.fill(shownTicks, -MARKED_TICKS - 1);
    }

    /** Notes a tick on which nothing is withheld. */
    public void showAll(Frame frame) {
        hidden.clear();
        Arrays.fill(words, startOf(frame.tick()), startOf(frame.tick()) + WORDS, 0);
        News told = startNews(frame);
        for (int row = nextNewEvent(frame, 0); row < frame.rows(); row = nextNewEvent(frame, row + 1)) {
            told.rows.copyRow(frame, row);
        }
    }

    /** Notes a tick by asking the game. The world is that of the frame. */
    public void show(World world, Frame frame, Interest interest, int leadTicks) {
        interest.updateHidden(world, leadTicks, hidden);
        noteHidden(frame);
        News told = startNews(frame);
        for (int row = nextNewEvent(frame, 0); row < frame.rows(); row = nextNewEvent(frame, row + 1)) {
            interest.filter(world, frame.entity(row), hidden, told);
        }
        interest.addStandIns(world, hidden, told);
    }

    private void noteHidden(Frame frame) {
        int start = startOf(frame.tick());
        Arrays.fill(words, start, start + WORDS, 0);
        for (int entity = hidden.from(0);
                entity != Ids.NONE && entity < Ids.FIRST_SEATED;
                entity = hidden.from(entity + 1)) {
            words[start + (entity >> 5)] |= 1 << entity;
        }
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            for (int row = frame.firstRowFrom(Ids.avatar(seat));
                    row < frame.rows() && frame.entity(row) < Ids.predictedEnd(seat);
                    row++) {
                int place = frame.entity(row) - Ids.avatar(seat);
                int slot = seat * Ids.PREDICTED_PER_SEAT + place;
                if (!hidden.has(frame.entity(row))) {
                    shownTicks[slot] = frame.tick();
                } else {
                    boolean marked = place == 0 || frame.tick() - shownTicks[slot] <= MARKED_TICKS;
                    words[start + LEVEL_WORDS + seat] |= 1 << (marked ? place : place + Ids.PREDICTED_PER_SEAT);
                }
            }
        }
    }

    /** The events of a tick that the client is to be told of, or null if that tick was not noted. */
    public @Nullable Frame newsOf(int tick) {
        News told = news[Math.floorMod(tick, news.length)];
        return (told != null && told.rows.tick() == tick) ? told.rows : null;
    }

    /** What was withheld of a seat on a tick, or of the level for NONE. It is 0 for nothing, and exact for a seat. */
    public int withheld(int tick, int seat) {
        if (tick == Frame.NO_TICK) {
            return 0;
        }
        int start = startOf(tick);
        if (seat != Ids.NONE) {
            return words[start + LEVEL_WORDS + seat];
        }
        int any = 0;
        for (int word = 0; word < LEVEL_WORDS; word++) {
            any |= words[start + word];
        }
        return any;
    }

    /** Writes a range of a frame as the client holds it. The range is the level's, or within one seat's. */
    public void mask(Frame frame, int from, int end, Frame out) {
        out.clear(frame.tick());
        int start = startOf(frame.tick());
        int seat = Ids.seatOf(from);
        for (int row = frame.firstRowFrom(from); row < frame.rows() && frame.entity(row) < end; row++) {
            int entity = frame.entity(row);
            int bits = seat == Ids.NONE
                    ? (words[start + (entity >> 5)] >>> entity) & 1
                    : words[start + LEVEL_WORDS + seat] >>> (entity - from);
            if ((bits & 1) != 0) {
                scrub(frame, row, seat == Ids.NONE, out);
            } else if ((bits & (1 << Ids.PREDICTED_PER_SEAT)) == 0) {
                out.copyRow(frame, row);
            }
        }
    }

    /** Everyone knows what a level holds and where, so one of its entities keeps its pose, and looks as it did when new. */
    private void scrub(Frame frame, int row, boolean ofLevel, Frame out) {
        kept.clear();
        for (int index = frame.firstComponent(row);
                index != ComponentSet.END;
                index = frame.nextComponent(row, index)) {
            if (ofLevel || schema.showsWhenHidden(index)) {
                kept.add(index);
            }
        }
        if (!ofLevel) {
            kept.add(schema.indexOf(Hidden.TYPE));
        }
        int at = out.addRow(frame.entity(row), kept);
        for (int index = kept.first(); index != ComponentSet.END; index = kept.next(index)) {
            Field[] fields = schema.fields(index);
            int from = frame.offsetOf(row, index);
            for (int field = 0; field < fields.length; field++) {
                boolean shown = fields[field].evenWhenHidden || (ofLevel && schema.type(index) == Pose.TYPE);
                out.data()[at++] = shown ? frame.data()[from + field] : schema.defaults(index)[field];
            }
        }
    }

    private News startNews(Frame frame) {
        int slot = Math.floorMod(frame.tick(), news.length);
        News told = news[slot];
        if (told == null) {
            told = new News(schema);
            news[slot] = told;
        }
        told.start(frame);
        return told;
    }

    private int nextNewEvent(Frame frame, int fromRow) {
        int row = eventIndex < 0 ? frame.rows() : fromRow;
        while (row < frame.rows()
                && !(frame.has(row, eventIndex) && Events.tickOf(frame, row, eventIndex) == frame.tick())) {
            row++;
        }
        return row;
    }

    private int startOf(int tick) {
        return Math.floorMod(tick, ticks) * WORDS;
    }
}
