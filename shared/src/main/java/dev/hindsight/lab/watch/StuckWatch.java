package dev.hindsight.lab.watch;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.movement.Motion;
import org.joml.Vector3d;

/** Counts the times that a hero spends 10 s of trying to move within 1 m of one spot. */
final class StuckWatch {
    private static final int PATIENCE_TICKS = seconds(10);

    int count;

    private final Vector3d[] anchors = new Vector3d[Ids.SEATS];
    private final int[] tryingTicks = new int[Ids.SEATS];

    StuckWatch() {
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            anchors[seat] = new Vector3d();
        }
    }

    void watch(int seat, Motion motion, Input input) {
        if (anchors[seat].distance(motion.x, motion.y, motion.z) > 1) {
            anchors[seat].set(motion.x, motion.y, motion.z);
            tryingTicks[seat] = 0;
        } else if ((input.forward != 0 || input.strafe != 0) && ++tryingTicks[seat] == PATIENCE_TICKS) {
            tryingTicks[seat] = 0;
            count++;
        }
    }
}
