package dev.hindsight.room;

import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.level.Level;

/** A map that is ready to play on. It is immutable, so rooms share it. */
public record Venue(Level level, WalkGraph graph) {
    public static Venue of(Level level) {
        return new Venue(level, WalkGraph.of(level));
    }
}
