package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.replay.FrameChain;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.replay.Reel;
import dev.hindsight.room.protocol.ReelPiece;
import org.jspecify.annotations.Nullable;

/**
 * Sends one reel to one client, with only what its camera needs. It keeps a little ahead of the playback, so that what
 * the player skips is never sent.
 */
final class ReelSender {
    /** With a snapshot, a piece this long fits in the 2,000 bytes that 1 Mbit/s carries in a tick. */
    private static final int PIECE_BYTES = 700;

    private static final int PIECE_TICKS = 16;

    /** With the pause before the kill cam, playback outlasts a stall of about 1.5 s. */
    private static final int AHEAD_TICKS = seconds(1.25);

    private final Reel reel;
    private final FrameChain source;
    private final FrameChain sent;
    private final @Nullable ReelCulling culling;
    private final ReelPiece piece = new ReelPiece();
    private int nextTick;
    private int dueTick;

    ReelSender(Schema schema, Reel reel, @Nullable ReelCulling culling, boolean playOfTheMatch) {
        this.culling = culling;
        this.reel = reel;
        source = FrameChain.ofEveryone(schema);
        sent = FrameChain.through(schema, reel.kill.cameraSeat());
        nextTick = reel.firstTick;
        dueTick = reel.startTick + AHEAD_TICKS;
        piece.first = true;
        piece.playOfTheMatch = playOfTheMatch;
        piece.kill = reel.kill;
        for (int seat = 0; seat < reel.names.size(); seat++) {
            piece.names.set(seat, reel.names.get(seat));
        }
        piece.firstTick = Math.max(reel.firstTick, reel.startTick - Reel.LEAD_IN_TICKS);
        piece.startTick = reel.startTick;
        piece.endTick = reel.endTick;
    }

    boolean isPlayOfTheMatch() {
        return piece.playOfTheMatch;
    }

    boolean isDone() {
        return nextTick > reel.endTick;
    }

    /** Call it once a tick. */
    void sendPiece(Link link, BitWriter out) {
        int lastTick = Math.min(dueTick++, reel.lastTick());
        // In a young room the reel is barely ahead of its playback, so nothing that is due waits for a full piece.
        boolean worthSending = lastTick - nextTick >= PIECE_TICKS - 1 || lastTick == reel.lastTick();
        if (nextTick > lastTick || !worthSending || link.isReliableChannelCongested()) {
            return;
        }
        piece.frames.clear();
        for (int bytes = 0;
                nextTick <= lastTick && bytes < PIECE_BYTES && piece.frames.size() < PIECE_TICKS;
                nextTick++) {
            Frame frame = source.read(reel.frames.get(nextTick - reel.firstTick), nextTick);
            if (nextTick >= piece.firstTick) {
                byte[] coded = culling == null ? sent.write(frame) : culling.write(sent, frame);
                piece.frames.add(coded);
                bytes += coded.length;
            }
        }
        piece.code(MessageKind.REEL.start(out));
        link.send(out.buffer(), out.length(), true);
        piece.first = false;
    }
}
