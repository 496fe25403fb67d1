package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import dev.hindsight.lab.LineOfSight;
import org.jspecify.annotations.Nullable;

/** Works out again, for showing, how the server judged each of the shooter's rays. */
final class Umpire {
    private static final double CHEST_HEIGHT = 1;
    private static final double RANGE_METRES = 100;

    /** Null before the first shot. */
    @Nullable
    Verdict latest;

    int hitsBehindCover;

    private final boolean rewinds;

    private final LineOfSight sight = new LineOfSight();

    Umpire(boolean rewinds) {
        this.rewinds = rewinds;
    }

    /** Call it at the end of the shot's own tick, with the server's world. */
    void review(World world, Shot shot, int shooterSeat, int target, double nowMs) {
        Verdict verdict = new Verdict();
        verdict.atMs = nowMs;
        verdict.origin.set(shot.originX, shot.originY, shot.originZ);
        verdict.end.set(shot.endX, shot.endY, shot.endZ);
        verdict.struck = shot.target;

        verdict.behindCover = shot.target == target
                && !sight.isClear(world, verdict.origin, world.get(target, Pose.TYPE), CHEST_HEIGHT);
        if (rewinds) {
            verdict.rewindMs = shot.depthSteps * (double) Ticks.MS / View.STEPS;
            listRewound(world, shot, shooterSeat, verdict);
        }
        hitsBehindCover += verdict.behindCover ? 1 : 0;
        latest = verdict;
    }

    private static void listRewound(World world, Shot shot, int seat, Verdict verdict) {
        ShotRay ray = new ShotRay();
        ray.seat = seat;
        ray.distance = RANGE_METRES;
        ray.origin.set(verdict.origin);
        Angles.direction(shot.yaw, shot.pitch, ray.direction);
        Traces.againstLevel(world, ray);
        View view = new View();
        view.lookBack(world.tick(), shot.depthSteps);
        History poses = Rewind.history(world);
        for (int id = poses.trackedFrom(0); id != Ids.NONE; id = poses.trackedFrom(id + 1)) {
            Pose pose = new Pose();
            if (Rewind.needsRewinding(world, id, ray) && poses.poseAt(id, view, pose)) {
                verdict.rewound.put(id, pose);
            }
        }
    }
}
