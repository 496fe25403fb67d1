package dev.hindsight.room;

import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.level.Level;
import dev.hindsight.level.format.MapPacking;
import dev.hindsight.sight.Occluders;

/** A map that is ready to play on. It is immutable, so rooms share it. */
@SuppressWarnings("ArrayRecordComponent") // Nobody writes to it, or compares maps.
public record LoadedMap(Level level, WalkGraph graph, Occluders occluders, byte[] packedMap) {
    public static LoadedMap of(Level level) {
        return new LoadedMap(
                level, WalkGraph.of(level), new Occluders(level.geometry()), MapPacking.pack(level.source()));
    }
}
