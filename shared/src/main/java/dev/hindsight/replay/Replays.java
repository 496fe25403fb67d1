package dev.hindsight.replay;

import dev.hindsight.engine.replay.Recording;
import dev.hindsight.engine.replay.ReplayException;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;

/** Opens this game's recordings. */
public final class Replays {
    private Replays() {}

    public static Level levelOf(Recording recording) {
        if (recording.mapRules() > Level.RULES) {
            throw new ReplayException("The replay's map is from a newer Hindsight. Upgrade to play it.");
        }
        try {
            return Level.loadAsPlayed(recording.mapName(), recording.mapSource(), recording.mapRules());
        } catch (MapException fault) {
            throw ReplayException.damaged("its map does not load (" + fault.describe() + ")");
        }
    }
}
