package dev.hindsight.engine.replay;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Keeps the last finished file in memory, for a match in a page or a simulation. */
public final class MemorySink implements ReplaySink {
    private final ByteArrayOutputStream current = new ByteArrayOutputStream();
    private byte @Nullable [] finished;

    @Override
    public void begin(String map) {
        current.reset();
    }

    @Override
    public void write(byte[] bytes) {
        current.write(bytes, 0, bytes.length);
    }

    @Override
    public String finish() {
        finished = current.toByteArray();
        return "";
    }

    public byte @Nullable [] finished() {
        return finished;
    }
}
