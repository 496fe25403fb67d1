package dev.hindsight.client.hud;

import dev.hindsight.client.present.Presentation;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.body.Teams;
import java.util.function.IntFunction;

/**
 * One frame as the HUD sees it.
 *
 * @param picture what is on screen, which in a kill cam is not the live world
 * @param names the name of the player in a seat
 * @param ownSeat the seat of the person at this screen, or NONE
 */
public record Sight(Picture picture, Presentation presentation, IntFunction<String> names, int ownSeat) {
    World world() {
        return picture.world;
    }

    /** The hero whose eyes these are, or NONE. */
    int hero() {
        return presentation.viewpoint.eyesOf;
    }

    boolean isFriend(int seat) {
        return Teams.sideOf(world(), Ids.avatar(seat)) == presentation.viewpoint.side;
    }

    double secondsSince(double moment) {
        return presentation.list.seconds - moment;
    }
}
