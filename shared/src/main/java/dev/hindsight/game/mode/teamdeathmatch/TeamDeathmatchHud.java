package dev.hindsight.game.mode.teamdeathmatch;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.EvenSidesHud;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;

/** Shows both sides' kills. */
final class TeamDeathmatchHud implements EvenSidesHud {
    @Override
    public String task(Match match, int side) {
        return "First team to " + Matches.scoreLimit(match, TeamDeathmatch.MODE.rules());
    }

    @Override
    public String startCall(int side) {
        return "Fight";
    }

    @Override
    public String standing(World world, int seat) {
        TeamKills kills = world.find(TeamDeathmatchRules.TALLY, TeamKills.TYPE);
        return kills == null ? "" : versus(world, seat, String.valueOf(kills.foxes), String.valueOf(kills.owls));
    }

    @Override
    public String summary(World world) {
        TeamKills kills = world.find(TeamDeathmatchRules.TALLY, TeamKills.TYPE);
        if (kills == null) {
            return "";
        }
        int winner = world.single(Match.TYPE).winner;
        String score = Math.max(kills.foxes, kills.owls) + " to " + Math.min(kills.foxes, kills.owls) + ".";
        return (winner == Team.NONE ? "The teams are level, " : "The " + sideName(winner) + " win, ") + score;
    }
}
