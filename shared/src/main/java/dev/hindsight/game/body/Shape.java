package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** What a shot can hit: a box that stands on the pose and turns with its yaw, perhaps with a head; or level brushes. */
public final class Shape implements Component {
    public static final ComponentType<Shape> TYPE = ComponentType.of("Shape", Shape::new);
    public static final int NO_MODEL = -1;

    public double halfWidth;
    public double height;
    public double halfDepth;
    /** 0 for no head. */
    public double headRadius;
    /** The height of the head's centre. */
    public double headHeight;
    /** An index into {@link Stage#models}. The box then only bounds the brushes. */
    public int model = NO_MODEL;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.ALL);
        halfWidth = f.real("halfWidth", halfWidth, 100, 1024);
        height = f.real("height", height, 100, 1024);
        halfDepth = f.real("halfDepth", halfDepth, 100, 1024);
        headRadius = f.real("headRadius", headRadius, 100, 2);
        headHeight = f.real("headHeight", headHeight, 100, 8);
        model = f.whole("model", model, NO_MODEL, 126);
    }
}
