package dev.hindsight.room;

import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.replay.MapChunk;
import dev.hindsight.level.Level;
import dev.hindsight.level.format.MapPacking;
import dev.hindsight.sight.Occluders;

/** A map that is ready to play on. It is immutable, so rooms share it. */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, or compares maps.
public record LoadedMap(
        Level level, WalkGraph graph, Occluders occluders, byte[] packedMap, MapChunk replayChunk, boolean isShipped) {
    public LoadedMap(Level level, WalkGraph graph, Occluders occluders, byte[] packedMap) {
        this(level, graph, occluders, packedMap, new MapChunk(level.name(), level.source(), Level.RULES), false);
    }

    /** The same, known to be the very file that comes with every client of this build. */
    public LoadedMap asShipped() {
        return new LoadedMap(level, graph, occluders, packedMap, replayChunk, true);
    }

    public static LoadedMap of(Level level) {
        return of(level, WalkGraph.of(level));
    }

    public static LoadedMap of(Level level, WalkGraph graph) {
        return new LoadedMap(level, graph, new Occluders(level.geometry()), MapPacking.pack(level.source()));
    }
}
