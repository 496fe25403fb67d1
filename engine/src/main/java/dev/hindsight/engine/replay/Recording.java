package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A replay file or a reel in memory, with an index of its ticks. A reel may be played while it still arrives. */
public final class Recording {
    private static final int MAX_LISTED = 100_000;

    /** Who sits where from a tick on. */
    private record Seating(int fromIndex, List<String> names) {}

    private final Chunks chunks;
    private @Nullable StoredSchema schema;
    private String mapName = "";
    private byte[] mapSource = new byte[0];
    private int mapRules = 1;
    private final List<Seating> seatings = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();
    private int[] tickStarts = new int[512];
    private int ticks;
    private int firstTick;
    private int ticksSinceKey;
    private boolean complete;

    /** An empty one, for a reel's pieces. */
    public Recording() {
        this(new byte[0]);
    }

    private Recording(byte[] bytes) {
        chunks = new Chunks(bytes);
        scan();
    }

    /** Throws if no replay may be so long. */
    public static void checkSize(long fileBytes) {
        if (fileBytes > Format.MAX_FILE_BYTES) {
            throw new ReplayException(
                    "The file is larger than the " + (Format.MAX_FILE_BYTES >> 20) + " MB that a replay may be.");
        }
    }

    /** Indexes a whole file. One that was cut short is good up to the cut. */
    public static Recording ofFile(byte[] file) {
        checkSize(file.length);
        Recording recording = new Recording(file);
        if (recording.formatVersion() == 0) {
            throw ReplayException.notAReplay();
        }
        if (recording.ticks == 0 || recording.mapSource.length == 0) {
            throw new ReplayException("The replay ends before its first tick, so there is nothing to play.");
        }
        return recording;
    }

    public void append(byte[] piece) {
        chunks.append(piece);
        scan();
    }

    private void scan() {
        for (int start; !complete && (start = chunks.next()) != Chunks.NONE; ) {
            index(start);
        }
    }

    private void index(int start) {
        ByteSource body = chunks.body(start);
        switch (chunks.kind(start)) {
            case Format.FIELDS -> schema = schema == null ? StoredSchema.read(body) : schema;
            case Format.MAP -> {
                mapName = body.text();
                mapSource = body.bytes();
            }
            case Format.MAP_RULES -> mapRules = body.upTo(Integer.MAX_VALUE);
            case Format.NAMES -> {
                List<String> names = new ArrayList<>();
                for (int seat = 0; seat < Format.SEATS; seat++) {
                    names.add(body.text());
                }
                seatings.add(new Seating(ticks, names));
            }
            case Format.KEY, Format.DELTA -> indexTick(start, body);
            case Format.MARKER -> markers.add(Marker.read(body));
            case Format.END -> complete = true;
            // A later release may add kinds of chunk that this one can do without.
            default -> {}
        }
        if (seatings.size() + markers.size() > MAX_LISTED) {
            throw ReplayException.damaged("it lists more kills and players than any match has");
        }
    }

    private void indexTick(int start, ByteSource body) {
        boolean key = chunks.kind(start) == Format.KEY;
        int tick = key ? body.upTo(Integer.MAX_VALUE - Format.MAX_FILE_BYTES) : firstTick + ticks;
        firstTick = ticks == 0 ? tick : firstTick;
        ticksSinceKey = key ? 0 : ticksSinceKey + 1;
        if (schema == null
                || (ticks == 0 && !key)
                || tick != firstTick + ticks
                || ticksSinceKey > Format.MAX_TICKS_BETWEEN_KEYS) {
            throw ReplayException.damaged("its ticks are out of order");
        }
        if (ticks == tickStarts.length) {
            tickStarts = Arrays.copyOf(tickStarts, ticks * 2);
        }
        tickStarts[ticks++] = start;
    }

    boolean isKey(int tick) {
        return chunks.kind(tickStarts[tick - firstTick]) == Format.KEY;
    }

    /** Takes a state to this tick: from the tick before, or from anything if this tick is a key. */
    void apply(int tick, StoredState state) {
        ByteSource body = chunks.body(tickStarts[tick - firstTick]);
        if (isKey(tick)) {
            body.unsigned();
            state.clear();
        }
        TickReader.read(body, state);
    }

    StoredSchema schema() {
        return Objects.requireNonNull(schema);
    }

    /** Decodes every tick, and throws if one is damaged. */
    public void verify() {
        StoredState state = new StoredState(schema());
        for (int tick = firstTick; tick <= lastTick(); tick++) {
            apply(tick, state);
        }
    }

    /** The map's file; empty in a reel. The array is shared: do not write to it. */
    public byte[] mapSource() {
        return mapSource;
    }

    /** The version of the rules by which the game read the map. A file that does not say has 1. */
    public int mapRules() {
        return mapRules;
    }

    /** The name in a seat at a tick; empty for none. */
    public String nameAt(int seat, int tick) {
        for (int index = seatings.size() - 1; index >= 0 && seat != Ids.NONE; index--) {
            if (index == 0 || seatings.get(index).fromIndex() <= tick - firstTick) {
                return seatings.get(index).names().get(seat);
            }
        }
        return "";
    }

    /** Everyone who had a seat, in order of appearance. */
    public List<String> players() {
        Set<String> players = new LinkedHashSet<>();
        seatings.forEach(seating -> players.addAll(seating.names()));
        players.remove("");
        return new ArrayList<>(players);
    }

    public int formatVersion() {
        return chunks.formatVersion();
    }

    public String mapName() {
        return mapName;
    }

    public List<Marker> markers() {
        return markers;
    }

    public int ticks() {
        return ticks;
    }

    public int firstTick() {
        return firstTick;
    }

    public int lastTick() {
        return firstTick + ticks - 1;
    }

    /** False for a file that was cut short. */
    public boolean isComplete() {
        return complete;
    }
}
