package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.body.Teams;
import dev.hindsight.lab.LineOfSight;
import org.joml.Vector3d;

/**
 * Judges the culling for one client, from outside it: plain rays from the eye that the client drew, to where the server's
 * own history has each enemy at the moment that the client drew.
 */
final class SightWatch {
    private static final double HEAD_HEIGHT = 1.6;
    private static final double HIP_HEIGHT = 0.6;
    private static final double HALF_WIDTH = 0.35;

    private final Tally tally;
    private final LineOfSight sight = new LineOfSight();
    private final boolean[] wasInSight = new boolean[Ids.SEATS];
    private final Pose pose = new Pose();
    private int lastTick;

    SightWatch(Tally tally) {
        this.tally = tally;
    }

    /** Looks at the first frame of each of the client's ticks. */
    void watch(World server, Picture picture, Vector3d eye, int clientTick) {
        if (clientTick == lastTick || picture.seat == Ids.NONE) {
            return;
        }
        lastTick = clientTick;
        int side = Teams.sideOf(picture.world, Ids.avatar(picture.seat));
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int enemy = Ids.avatar(seat);
            boolean living = picture.firstPerson
                    && Teams.sideOf(picture.world, enemy) != side
                    && Rewind.history(server).poseAt(enemy, picture.view, pose)
                    && pose.tangible;
            boolean inSight = living && isInSight(server, eye);
            boolean held = picture.world.has(enemy, Pose.TYPE);
            if (living && tally.counts(clientTick)) {
                tally.outOfSight += inSight ? 0 : 1;
                tally.withheld += inSight || held ? 0 : 1;
                tally.sightings += inSight && !wasInSight[seat] ? 1 : 0;
                tally.popIns += inSight && !wasInSight[seat] && !held ? 1 : 0;
            }
            wasInSight[seat] = inSight;
        }
    }

    /** The head, or either side of the hips. It moves the pose. */
    private boolean isInSight(World server, Vector3d eye) {
        if (sight.isClear(server, eye, pose, HEAD_HEIGHT - Poses.crouchMetres(pose))) {
            return true;
        }
        double scale = HALF_WIDTH / Numbers.max(Numbers.length(pose.x - eye.x, pose.z - eye.z), HALF_WIDTH);
        double dx = (eye.z - pose.z) * scale;
        double dz = (pose.x - eye.x) * scale;
        pose.x += dx;
        pose.z += dz;
        if (sight.isClear(server, eye, pose, HIP_HEIGHT)) {
            return true;
        }
        pose.x -= 2 * dx;
        pose.z -= 2 * dz;
        return sight.isClear(server, eye, pose, HIP_HEIGHT);
    }
}
