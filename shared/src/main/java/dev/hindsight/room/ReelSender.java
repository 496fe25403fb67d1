package dev.hindsight.room;

import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.replay.Reel;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.replay.Kill;
import dev.hindsight.room.protocol.ReelPiece;
import java.util.Arrays;

/** Sends one reel to one client, a piece a tick, so that live snapshots never wait long behind it. */
final class ReelSender {
    private final Reel reel;
    private final ReelPiece piece = new ReelPiece();
    private int chunk;
    private int offset;

    ReelSender(Reel reel, boolean playOfTheMatch) {
        this.reel = reel;
        piece.first = true;
        piece.playOfTheMatch = playOfTheMatch;
        piece.kill = Kill.of(reel.marker);
        piece.startTick = reel.startTick;
        piece.endTick = reel.endTick;
    }

    boolean isPlayOfTheMatch() {
        return piece.playOfTheMatch;
    }

    boolean isDone() {
        return reel.isComplete() && chunk == reel.chunks.size();
    }

    void sendPiece(Link link, BitWriter out) {
        if (link.isReliableChannelCongested() || chunk == reel.chunks.size()) {
            return;
        }
        byte[] bytes = new byte[ReelPiece.MAX_BYTES];
        int length = 0;
        while (length < bytes.length && chunk < reel.chunks.size()) {
            byte[] source = reel.chunks.get(chunk);
            int count = Math.min(source.length - offset, bytes.length - length);
            System.arraycopy(source, offset, bytes, length, count);
            length += count;
            offset += count;
            if (offset == source.length) {
                chunk++;
                offset = 0;
            }
        }
        piece.bytes = Arrays.copyOf(bytes, length);
        piece.code(MessageKind.REEL.start(out));
        link.send(out.buffer(), out.length(), true);
        piece.first = false;
    }
}
