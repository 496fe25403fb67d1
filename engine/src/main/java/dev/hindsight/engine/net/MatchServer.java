package dev.hindsight.engine.net;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.net.link.Link;

/** Whatever runs a match on its links: the engine's simple server, or a game's own room. One thread calls it. */
public interface MatchServer {
    void accept(Link link);

    /** Runs one tick, and returns its frame. The time is when it was due, on the clock that stamps the packets. */
    Frame tick(double nowMs);
}
