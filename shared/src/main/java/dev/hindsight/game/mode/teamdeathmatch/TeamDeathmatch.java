package dev.hindsight.game.mode.teamdeathmatch;

import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.ModeBots;

/** Two teams fight for kills. */
public final class TeamDeathmatch {
    public static final Mode MODE = new Mode(
            "team-deathmatch",
            "Team deathmatch",
            "arena",
            new TeamDeathmatchRules(),
            ModeBots.ROAM,
            new TeamDeathmatchHud());

    private TeamDeathmatch() {}
}
