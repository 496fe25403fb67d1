package dev.hindsight.game.match;

import dev.hindsight.level.Level;
import org.jspecify.annotations.Nullable;

/** What a match is about. */
public enum Mode {
    PAYLOAD("payload", "foundry"),
    DEATHMATCH("deathmatch", "arena");

    /** As options, attributes and routes spell it. */
    public final String id;

    /** The shipped map that is played when none is named. */
    public final String usualMap;

    Mode(String id, String usualMap) {
        this.id = id;
        this.usualMap = usualMap;
    }

    public static @Nullable Mode byId(String id) {
        return id.equals(PAYLOAD.id) ? PAYLOAD : id.equals(DEATHMATCH.id) ? DEATHMATCH : null;
    }

    public boolean canPlayOn(Level level) {
        return !level.spawns().isEmpty() && (this == DEATHMATCH || level.cartPath() != null);
    }
}
