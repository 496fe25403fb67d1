package dev.hindsight.engine.net;

import dev.hindsight.engine.picture.Picture;
import org.jspecify.annotations.Nullable;

/** The other end of a {@link MatchServer}'s link. */
public interface MatchClient {
    /** Reads what has arrived, and makes the ticks that are due. Call it on every message, and every few ms. */
    void update(double nowMs);

    /** The picture for a frame, or null while joining. It is valid until the next call. */
    @Nullable
    Picture draw(double nowMs);
}
