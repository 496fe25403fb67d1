package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Shapes;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import dev.hindsight.level.Level;
import org.joml.Vector3d;

/**
 * Copies of a client's last few drawn frames. A ray's client side is traced against these, and not through the history
 * that the rewind uses, so agreement with the server shows that what was drawn is what was judged.
 */
final class Sightings {
    private static final int KEPT = 8;

    private static final class Sighting {
        final World world = new World(Game.STANDARD.schema);
        final View view = new View();
        final Vector3d eye = new Vector3d();
    }

    private final Sighting[] frames = new Sighting[KEPT];
    private final ShotRay ray = new ShotRay();
    private int newest;
    private World traced;

    Sightings(Level level) {
        for (int index = 0; index < KEPT; index++) {
            frames[index] = new Sighting();
            Stages.open(frames[index].world, level, 0);
        }
        traced = frames[0].world;
    }

    void capture(Picture picture, Vector3d eye) {
        newest = (newest + 1) % KEPT;
        Sighting sighting = frames[newest];
        sighting.view.copyFrom(picture.view);
        sighting.eye.set(eye);
        World drawn = picture.world;
        World copy = sighting.world;
        for (int id = copy.first(Shape.TYPE); id != Ids.NONE; id = copy.next(Shape.TYPE, id)) {
            copy.get(id, Pose.TYPE).tangible = false;
        }
        for (int id = drawn.first(Shape.TYPE); id != Ids.NONE; id = drawn.next(Shape.TYPE, id)) {
            Poses.copy(drawn.get(id, Pose.TYPE), copy.getOrAdd(id, Pose.TYPE));
            Shapes.copy(drawn.get(id, Shape.TYPE), copy.getOrAdd(id, Shape.TYPE));
            copy.getOrAdd(id, Team.TYPE).side = Teams.sideOf(drawn, id);
        }
    }

    /** Traces a shot in the frame that its input names. The ray is valid until the next call. */
    ShotRay trace(int seat, PackedInput input, Hitscan gun, Shot shot) {
        Sighting sighting = frames[newest];
        for (int age = KEPT - 1; age >= 0; age--) {
            Sighting older = frames[(newest + KEPT - age) % KEPT];
            sighting = isSame(older.view, input.view) ? older : sighting;
        }
        traced = sighting.world;
        ray.start(seat, Teams.sideOf(sighting.world, Ids.avatar(seat)), gun.seeks(), gun.range(), gun.beamRadius());
        ray.origin.set(sighting.eye);
        Angles.direction(shot.yaw, shot.pitch, ray.direction);
        Traces.againstLevel(sighting.world, ray);
        Traces.againstPresent(sighting.world, ray, 0, Ids.FIRST_LOCAL);
        return ray;
    }

    /** What had a shape in the frame of the last trace. */
    IdSet drawn() {
        IdSet drawn = new IdSet(Ids.FIRST_LOCAL);
        for (int id = traced.first(Shape.TYPE); id != Ids.NONE; id = traced.next(Shape.TYPE, id)) {
            if (traced.get(id, Pose.TYPE).tangible) {
                drawn.add(id);
            }
        }
        return drawn;
    }

    private static boolean isSame(View drawn, View named) {
        boolean sameEye = drawn.eyeTick == named.eyeTick && drawn.eyeFraction == named.eyeFraction;
        return sameEye && (named.beyondCap || drawn.depthSteps(named.eyeTick) == named.depthSteps(named.eyeTick));
    }
}
