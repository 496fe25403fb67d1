package dev.hindsight.client.present;

import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.ecs.Ids;
import org.joml.Vector3d;

/** How a fighter shows its side. A foe has an outline, which needs no eye for colour. A friend never blocks the view. */
final class Allegiance {
    private static final double IN_THE_WAY_METRES = 1.5;
    private static final double IN_THE_WAY_OPACITY = 0.16;

    private Allegiance() {}

    /** Starts the figure's model at its feet. */
    static Pen begin(Subject subject, Figure figure) {
        Vector3d feet = figure.feet;
        Pen pen = subject.list.pen.begin(figure.friendly ? Layer.SOLID : Layer.OUTLINED, feet.x, feet.y, feet.z);
        double metres = subject.list.camera.distanceTo(feet.x, feet.y + figure.height * 0.7, feet.z);
        if (figure.friendly && subject.viewpoint.eyesOf != Ids.NONE && metres < IN_THE_WAY_METRES) {
            pen.layer(Layer.TRANSLUCENT).opacity(IN_THE_WAY_OPACITY);
        }
        return pen.rim(figure.stance.team);
    }
}
