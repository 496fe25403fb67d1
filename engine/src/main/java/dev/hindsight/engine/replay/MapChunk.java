package dev.hindsight.engine.replay;

import java.util.function.Consumer;

/** A map as a replay file holds it. It shares the map's own bytes, so any number of recordings cost no copy. */
public final class MapChunk {
    private final byte[] head;
    private final byte[] source;
    private final byte[] checksum;
    private final byte[] rulesChunk;

    /** Keeps {@code source}, which must not be written to afterwards. {@code rules} is the game's version of what it means. */
    public MapChunk(String name, byte[] source, int rules) {
        this.source = source;
        ByteSink start = new ByteSink();
        start.text(name);
        start.unsigned(source.length);
        head = start.toChunkHead(Format.MAP, source.length);
        int sum = Format.checksum(head, source);
        checksum = new byte[] {(byte) sum, (byte) (sum >> 8)};
        start.reset().unsigned(rules);
        rulesChunk = start.toChunk(Format.MAP_RULES);
    }

    void writeTo(Consumer<byte[]> file) {
        file.accept(head);
        file.accept(source);
        file.accept(checksum);
        file.accept(rulesChunk);
    }
}
