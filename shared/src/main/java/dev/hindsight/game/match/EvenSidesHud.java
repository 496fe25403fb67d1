package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;

/** The words for a mode in which both sides have the same task. */
public interface EvenSidesHud extends ModeHud {
    /** Not colours, since everyone sees their own team in the same one. */
    @Override
    default String sideName(int side) {
        return side == Team.ATTACKERS ? "foxes" : "owls";
    }

    /** Both sides' scores, with the viewer's own first. The seat is NONE for a spectator. */
    default String versus(World world, int seat, String ofFoxes, String ofOwls) {
        int side = seat == Ids.NONE ? Team.NONE : Teams.sideOf(world, Ids.avatar(seat));
        return switch (side) {
            case Team.ATTACKERS -> "Us " + ofFoxes + " · Them " + ofOwls;
            case Team.DEFENDERS -> "Us " + ofOwls + " · Them " + ofFoxes;
            default -> sideTitle(Team.ATTACKERS) + " " + ofFoxes + " · " + sideTitle(Team.DEFENDERS) + " " + ofOwls;
        };
    }
}
