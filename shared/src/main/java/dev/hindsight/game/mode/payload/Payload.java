package dev.hindsight.game.mode.payload;

import dev.hindsight.game.match.Mode;

/** Attackers push a cart along a track. */
public final class Payload {
    public static final Mode MODE =
            new Mode("payload", "Payload", "foundry", new PayloadRules(), new PayloadBots(), new PayloadHud());

    private Payload() {}
}
