package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;

/** Measures how far each rollback moves a client's own hero. */
final class CorrectionWatch {
    private final Feel feel;
    private final Pose predicted = new Pose();

    CorrectionWatch(Feel feel) {
        this.feel = feel;
    }

    /** Call it after each predicted tick and each rollback. Only a rollback for a misprediction counts. */
    void note(World world, int hero, boolean counts) {
        Pose pose = world.find(hero, Pose.TYPE);
        if (pose == null) {
            return;
        }
        double metres = Poses.distance(pose, predicted);
        if (counts && metres > 0 && pose.tangible && predicted.tangible) {
            feel.corrections++;
            feel.correctedMetres += metres;
        }
        Poses.copy(pose, predicted);
    }
}
