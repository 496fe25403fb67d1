package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Encodes each tick once, and shares the bytes among the last few seconds, the reels in the making and the file. */
public final class Recorder {
    private static final int REEL_KEY_TICKS = 32;
    private static final int FILE_KEY_TICKS = 256;
    /** A reel starts this much early, since its first frames are drawn from a player's past. */
    private static final int LEAD_IN_TICKS = 20;

    private static final int KEPT_TICKS = 512;

    private static final class Moment {
        final byte[] delta;
        final byte @Nullable [] key;
        final byte[] names;

        Moment(byte[] delta, byte @Nullable [] key, byte[] names) {
            this.delta = delta;
            this.key = key;
            this.names = names;
        }
    }

    private final TickWriter ticks;
    private final byte[] fieldsChunk;
    private final Frame nothing;
    private final Frame last;
    private final ByteSink out = new ByteSink();

    private final Moment[] moments = new Moment[KEPT_TICKS];
    private int firstTick = Frame.NO_TICK;
    private int lastTick;
    private byte[] names = new byte[0];
    private final List<Reel> growing = new ArrayList<>();
    private @Nullable ReplaySink file;

    public Recorder(Schema schema) {
        ticks = new TickWriter(schema);
        StoredSchema.of(schema).write(out);
        fieldsChunk = out.toChunk(Format.FIELDS);
        nothing = new Frame(schema);
        last = new Frame(schema);
    }

    /** The name in each seat from the next tick on; empty for none. */
    public void name(List<String> bySeat) {
        out.reset();
        bySeat.forEach(out::text);
        byte[] chunk = out.toChunk(Format.NAMES);
        if (!Arrays.equals(chunk, names)) {
            names = chunk;
            if (file != null) {
                file.write(names);
            }
        }
    }

    /** Call it for every tick, in order. */
    public void record(Frame frame, List<Marker> markers) {

        lastTick = frame.tick();
        firstTick = firstTick == Frame.NO_TICK ? lastTick : firstTick;

        ticks.write(out.reset(), last, frame);
        last.copyFrom(frame);
        byte[] delta = out.toChunk(Format.DELTA);
        byte[] key = (lastTick - firstTick) % REEL_KEY_TICKS == 0 ? keyChunk() : null;
        moments[lastTick % KEPT_TICKS] = new Moment(delta, key, names);
        if (file != null) {
            file.write(key != null && (lastTick - firstTick) % FILE_KEY_TICKS == 0 ? key : delta);
            for (Marker marker : markers) {
                marker.write(out.reset());
                file.write(out.toChunk(Format.MARKER));
            }
        }
        for (int index = growing.size() - 1; index >= 0; index--) {
            Reel reel = growing.get(index);
            extend(reel, lastTick);
            reel.complete = lastTick >= reel.endTick;
            if (reel.complete) {
                growing.remove(index);
            }
        }
    }

    /** Starts the reel of a marker on the last recorded tick. */
    public Reel reelOf(Marker marker) {
        Reel reel = new Reel(marker, Math.max(marker.tick() - Reel.TICKS_BEFORE, firstTick));
        int wanted = Math.max(reel.startTick - LEAD_IN_TICKS, firstTick);
        int keyTick = wanted - (wanted - firstTick) % REEL_KEY_TICKS;
        Moment first = moments[keyTick % KEPT_TICKS];
        reel.chunks.addAll(List.of(Format.preamble(), fieldsChunk, first.names, Objects.requireNonNull(first.key)));
        for (int tick = keyTick + 1; tick <= lastTick; tick++) {
            extend(reel, tick);
        }
        growing.add(reel);
        return reel;
    }

    private void extend(Reel reel, int tick) {
        Moment moment = moments[tick % KEPT_TICKS];
        if (!Arrays.equals(moment.names, moments[(tick - 1) % KEPT_TICKS].names)) {
            reel.chunks.add(moment.names);
        }
        reel.chunks.add(moment.delta);
    }

    /** Starts a file with the last recorded tick. */
    public void beginFile(ReplaySink sink, String mapName, byte[] mapSource) {
        file = sink;
        sink.begin(mapName);
        sink.write(Format.preamble());
        sink.write(fieldsChunk);
        out.reset().text(mapName);
        out.bytes(mapSource);
        sink.write(out.toChunk(Format.MAP));
        sink.write(names);
        sink.write(keyChunk());
    }

    public boolean isWritingFile() {
        return file != null;
    }

    /** Ends the file, if there is one, and returns its URL or an empty string. */
    public String finishFile() {
        ReplaySink sink = file;
        file = null;
        if (sink == null) {
            return "";
        }
        sink.write(out.reset().toChunk(Format.END));
        return sink.finish();
    }

    private byte[] keyChunk() {
        out.reset().unsigned(lastTick);
        ticks.write(out, nothing, last);
        return out.toChunk(Format.KEY);
    }
}
