package dev.hindsight.game.match;

import dev.hindsight.level.Level;
import org.jspecify.annotations.Nullable;

/** What a match is about. */
public enum Mode {
    PAYLOAD("payload"),
    DEATHMATCH("deathmatch");

    /** As options, attributes and routes spell it. */
    public final String id;

    Mode(String id) {
        this.id = id;
    }

    public static @Nullable Mode byId(String id) {
        return id.equals(PAYLOAD.id) ? PAYLOAD : id.equals(DEATHMATCH.id) ? DEATHMATCH : null;
    }

    public boolean canPlayOn(Level level) {
        return !level.spawns().isEmpty() && (this == DEATHMATCH || level.cartPath() != null);
    }
}
