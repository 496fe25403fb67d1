package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.History;
import java.util.Arrays;

/** Compares each other hero's step between two drawn frames with how far it went on the server in that much time. */
final class StutterWatch {
    private static final double MOVING_METRES_A_SECOND = 2;
    private static final double STOOD_STILL_SHARE = 0.25;
    private static final double JUMPED_SHARE = 2;

    private final Feel feel;
    private final Pose[] lastDrawn = new Pose[Ids.SEATS];
    private final Pose earlier = new Pose();
    private final Pose later = new Pose();
    private final View view = new View();
    private double lastFrameMs;

    StutterWatch(Feel feel) {
        this.feel = feel;
        Arrays.setAll(lastDrawn, seat -> new Pose());
    }

    void drawn(Picture picture, History server, double nowMs, boolean counts) {
        double frameMs = nowMs - lastFrameMs;
        lastFrameMs = nowMs;
        boolean moving = false;
        boolean stuttered = false;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            Pose pose = picture.world.find(Ids.avatar(seat), Pose.TYPE);
            Pose last = lastDrawn[seat];
            if (pose == null || seat == picture.seat) {
                last.tangible = false;
                continue;
            }
            if (pose.tangible && last.tangible && pose.epochTick == last.epochTick) {
                double due = trueStep(server, Ids.avatar(seat), picture.view, frameMs);
                double drawn = Poses.distance(pose, last);
                if (due > MOVING_METRES_A_SECOND * frameMs / 1000) {
                    moving = true;
                    stuttered |= drawn < STOOD_STILL_SHARE * due || drawn > JUMPED_SHARE * due;
                }
            }
            Poses.copy(pose, last);
        }
        feel.movingFrames += counts && moving ? 1 : 0;
        feel.stutterFrames += counts && stuttered ? 1 : 0;
    }

    /** In the span that ends at the drawn moment; 0 across a teleport, or beyond the history. */
    private double trueStep(History server, int hero, View drawn, double spanMs) {
        int depth = drawn.depthSteps(drawn.toTick);
        view.lookBack(drawn.toTick, depth);
        boolean known = server.poseAt(hero, view, later);
        view.lookBack(drawn.toTick, depth + Numbers.round(spanMs / Ticks.MS * View.STEPS));
        known &= server.poseAt(hero, view, earlier);
        return known && earlier.epochTick == later.epochTick ? Poses.distance(earlier, later) : 0;
    }
}
