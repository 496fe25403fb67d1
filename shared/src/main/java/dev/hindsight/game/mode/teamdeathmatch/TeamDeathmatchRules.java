package dev.hindsight.game.mode.teamdeathmatch;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.LevelEntities;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeRules;
import java.util.List;

/** The first side to the score limit wins, or whichever leads when time is up. */
final class TeamDeathmatchRules implements ModeRules {
    static final int TALLY = LevelEntities.FIRST_OF_MODE;

    @Override
    public List<ComponentType<?>> components() {
        return List.of(TeamKills.TYPE);
    }

    @Override
    public boolean hasSides() {
        return true;
    }

    @Override
    public boolean hasBases() {
        return false;
    }

    @Override
    public boolean allowsEarlyRespawn() {
        return true;
    }

    @Override
    public int scoreLimit() {
        return 50;
    }

    @Override
    public int playTicks() {
        return seconds(480);
    }

    @Override
    public void beginMatch(World world) {
        world.add(TALLY, TeamKills.TYPE);
    }

    @Override
    public void countKill(World world, int killer) {
        if (world.single(Match.TYPE).phase.isLive()) {
            TeamKills kills = world.get(TALLY, TeamKills.TYPE);
            if (Teams.sideOf(world, killer) == Team.ATTACKERS) {
                kills.foxes++;
            } else {
                kills.owls++;
            }
        }
    }

    @Override
    public void judge(World world, Match match, boolean timeIsUp) {
        TeamKills kills = world.get(TALLY, TeamKills.TYPE);
        if (timeIsUp || Math.max(kills.foxes, kills.owls) >= Matches.scoreLimit(match, this)) {
            Matches.finish(world, match, Matches.leader(kills.foxes, kills.owls));
        }
    }
}
