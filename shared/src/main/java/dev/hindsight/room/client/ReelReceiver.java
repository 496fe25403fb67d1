package dev.hindsight.room.client;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.replay.Playback;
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
    private ReelPiece head = new ReelPiece();
    private @Nullable Recording recording;
    private @Nullable KillCam cam;
    private double firstPieceMs;

    ReelReceiver(Game game) {
        this.game = game;
    }

    void receive(BitReader in, double arrivedMs) {
        ReelPiece piece = new ReelPiece();
        piece.code(in);
        if (piece.first) {
            head = piece;
            recording = new Recording();
            cam = null;
            firstPieceMs = arrivedMs;
        }
        if (recording != null) {
            recording.append(piece.bytes);
        }
    }

    /** Starts the kill cam once it can, and ends it once the live world has moved on from what it shows. */
    void update(double nowMs, World live, int seat) {
        if (recording == null) {
            return;
        }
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
        recording = null;
        cam = null;
    }

    @Nullable
    KillCam cam() {
        return cam;
    }
}
