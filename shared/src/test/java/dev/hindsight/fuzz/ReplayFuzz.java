package dev.hindsight.fuzz;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.engine.replay.Playback;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.engine.replay.ReplayException;
import dev.hindsight.game.Game;
import dev.hindsight.replay.Kill;
import dev.hindsight.replay.Outcome;
import dev.hindsight.replay.Replays;
import dev.hindsight.replay.ShotInspector;

/** Any file gives its report and plays, or gives a ReplayException. */
public final class ReplayFuzz {
    private ReplayFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        plays(input);
    }

    static boolean plays(byte[] file) {
        try {
            Recording recording = Recording.ofFile(withChecksums(file));
            recording.verify();
            recording.players();
            Outcome.of(Game.STANDARD, recording);
            GameDefinition game = Game.STANDARD.on(Replays.levelOf(recording), 0);
            Playback playback = new Playback(game, recording);
            for (Kill kill :
                    Kill.in(recording).subList(0, Math.min(recording.markers().size(), 2))) {
                playback.nameOf(kill.victim());
                playback.follow(kill.killer());
            }
            for (int frame = 0; frame < 8; frame++) {
                playback.draw(frame * 250);
            }
            new ShotInspector(game, recording).between(recording.firstTick(), recording.firstTick() + 128);
            return true;
        } catch (ReplayException refused) {
            return false;
        }
    }

    /** A wrong checksum would keep nearly every change from the decoders. */
    private static byte[] withChecksums(byte[] input) {
        byte[] file = input.clone();
        for (int start = Format.preamble().length; start < file.length; ) {
            int at = start + 1;
            int size = 0;
            for (int shift = 0; at < file.length && shift < 28; shift += 7) {
                size |= (file[at] & 127) << shift;
                if (file[at++] >= 0) {
                    break;
                }
            }
            int end = at + size;
            if (end + Format.CHECKSUM_BYTES > file.length) {
                break;
            }
            int checksum = Format.checksum(file, start, end);
            file[end] = (byte) checksum;
            file[end + 1] = (byte) (checksum >> 8);
            start = end + Format.CHECKSUM_BYTES;
        }
        return file;
    }
}
