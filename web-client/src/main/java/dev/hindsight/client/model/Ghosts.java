package dev.hindsight.client.model;

import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;

/** See-through heroes, for showing where somebody was or is thought to be. */
public final class Ghosts {
    private Ghosts() {}

    public static void draw(DrawList list, String heroName, Pose pose, int colour, double opacity) {
        Stance stance = new Stance();
        stance.team = colour;
        stance.pitch = Angles.toRadians(pose.pitch);
        stance.crouch = Poses.crouchMetres(pose);
        Pen pen = list.pen.begin(Layer.TRANSLUCENT, pose.x, pose.y, pose.z).yaw(Angles.toRadians(pose.yaw));
        HeroModel.of(heroName).body(pen.wash(colour, 0.9).rim(colour).opacity(opacity), stance);
    }
}
