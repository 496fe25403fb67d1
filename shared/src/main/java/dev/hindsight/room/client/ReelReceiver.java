package dev.hindsight.room.client;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.replay.FrameChain;
import dev.hindsight.engine.replay.Playback;
import dev.hindsight.engine.replay.Recorder;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.match.Match;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.protocol.ReelPiece;
import org.jspecify.annotations.Nullable;

/** Gathers a reel's pieces, and starts its kill cam while the later ones still come. */
final class ReelReceiver {
    /** The player gets this long to see that they have died. */
    private static final double PAUSE_MS = 600;

    private static final int BUFFERED_TICKS = 30;

    private final Game game;
    private @Nullable Arriving reel;
    private @Nullable KillCam cam;
    private double firstPieceMs;

    ReelReceiver(Game game) {
        this.game = game;
    }

    void receive(BitReader in, double arrivedMs) {
        ReelPiece piece = new ReelPiece();
        piece.code(in);
        if (piece.first) {
            reel = new Arriving(piece);
            cam = null;
            firstPieceMs = arrivedMs;
        }
        if (reel != null) {
            piece.frames.forEach(reel::add);
        }
    }

    /** A reel is played as a replay file is, so its frames are put into that form as they come. */
    private final class Arriving {
        final ReelPiece head;
        final Recording recording = new Recording();
        private final FrameChain chain;
        private final Recorder recorder = new Recorder(game.schema, recording::append);

        Arriving(ReelPiece head) {
            this.head = head;
            chain = FrameChain.through(game.schema, head.kill.cameraSeat());
            recorder.name(head.names);
        }

        void add(byte[] frame) {
            recorder.record(chain.read(frame, head.firstTick + recording.ticks()));
        }
    }

    /** Starts the kill cam once it can, and ends it once the live world has moved on from what it shows. */
    void update(double nowMs, World live, int seat) {
        if (reel == null) {
            return;
        }
        ReelPiece head = reel.head;
        Recording recording = reel.recording;
        Match match = live.find(Ids.SINGLETONS, Match.TYPE);
        boolean result = match != null && match.phase == Match.Phase.RESULT;
        boolean respawned = seat == Ids.NONE || Statuses.isAlive(live, Ids.avatar(seat));
        boolean outdated = live.tick() >= head.kill.tick() && (head.playOfTheMatch ? !result : result || respawned);
        if (outdated || (cam != null && cam.isOver())) {
            stop();
        } else if (cam == null
                && nowMs - firstPieceMs >= PAUSE_MS
                && recording.lastTick() >= head.startTick + BUFFERED_TICKS) {
            cam = new KillCam(
                    new Playback(game.on(Stages.level(live), 0), recording),
                    head.kill,
                    head.playOfTheMatch,
                    head.startTick,
                    head.endTick);
        }
    }

    void stop() {
        reel = null;
        cam = null;
    }

    @Nullable
    KillCam cam() {
        return cam;
    }
}
