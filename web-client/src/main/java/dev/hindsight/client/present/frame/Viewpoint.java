package dev.hindsight.client.present.frame;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.body.Team;
import org.joml.Vector3d;

/** Who is looking, from where, and with what preferences. Angles are radians. */
public final class Viewpoint {
    public final Vector3d eye = new Vector3d();
    public double yaw;
    public double pitch;
    public double aspect = 16.0 / 9;
    public double fieldOfView = 100;

    /** The hero through whose eyes this is, or NONE. Its body is not drawn, and its weapon is. */
    public int eyesOf = Ids.NONE;

    /** The side that is drawn as friends. */
    public int side = Team.DEFENDERS;

    public int friendColour = 0x2fb8ff;
    public int foeColour = 0xff4438;
    public boolean reducedMotion;

    /** The hero that is drawn ahead of the rest, or NONE, and the tick at which it is drawn. */
    public int predictedHero = Ids.NONE;

    public double predictedTick;

    /** Looks through a picture's camera. */
    public void follow(Picture picture) {
        eye.set(picture.eye);
        yaw = Angles.toRadians(picture.yaw);
        pitch = Angles.toRadians(picture.pitch);
        predictedHero = picture.seat == Ids.NONE ? Ids.NONE : Ids.avatar(picture.seat);
        predictedTick = picture.tickOf(predictedHero);
        eyesOf = picture.firstPerson ? predictedHero : Ids.NONE;
    }

    /** The tick at which an entity is drawn, given that of the rest of the world. */
    public double tickOf(int entity, int worldTick) {
        return Ids.isPredictedBy(Ids.seatOf(predictedHero), entity) ? predictedTick : worldTick;
    }

    public int colourOf(int otherSide) {
        return otherSide == Team.NONE ? Colours.AMBER : otherSide == side ? friendColour : foeColour;
    }
}
