package dev.hindsight.client.present.figure;

import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.ecs.Ids;
import org.joml.Vector3d;

/** How a fighter shows its side. A foe has an outline, which needs no eye for colour. A friend never blocks the view. */
final class SideStyle {
    private static final double IN_THE_WAY_METRES = 1.5;
    private static final double IN_THE_WAY_OPACITY = 0.16;

    private SideStyle() {}

    /** Starts the figure's model at its feet. */
    static Pen begin(FrameContext context, Figure figure) {
        Vector3d feet = figure.feet;
        Pen pen = context.list.pen.begin(figure.friendly ? Layer.SOLID : Layer.OUTLINED, feet.x, feet.y, feet.z);
        double metres = context.list.camera.distanceTo(feet.x, feet.y + figure.height * 0.7, feet.z);
        if (figure.friendly && context.viewpoint.eyesOf != Ids.NONE && metres < IN_THE_WAY_METRES) {
            pen.layer(Layer.TRANSLUCENT).opacity(IN_THE_WAY_OPACITY);
        }
        return pen.rim(figure.stance.team);
    }
}
