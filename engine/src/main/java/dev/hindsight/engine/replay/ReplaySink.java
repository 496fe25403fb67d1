package dev.hindsight.engine.replay;

/** Where a room's replay files go, one after another. It is called on the tick thread, so it must not block. */
public interface ReplaySink {
    void begin(String map);

    /** The array is never changed afterwards, so it may be kept. */
    void write(byte[] bytes);

    /** Ends the file, and returns the relative URL at which players can fetch it, or an empty string. */
    String finish();
}
