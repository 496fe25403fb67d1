package dev.hindsight.game.mode.deathmatch;

import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.ModeBots;

/** Every player for themselves. */
public final class Deathmatch {
    public static final int SCORE_LIMIT = 25;
    public static final Mode MODE =
            new Mode("deathmatch", "Deathmatch", "arena", new DeathmatchRules(), ModeBots.ROAM, new DeathmatchHud());

    private Deathmatch() {}
}
