package dev.hindsight.client.present.frame;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import org.joml.Vector3d;

/** A passing effect. Its particles follow from its seed and its age, so it holds none of them. */
public final class VisualEffect implements Component {
    public static final ComponentType<VisualEffect> TYPE = ComponentType.of("VisualEffect", VisualEffect::new);

    public Visual visual = Visual.GLINT;
    public final Vector3d position = new Vector3d();

    /** The way that particles lean; for a tracer or an afterimage, the whole way to its end. */
    public final Vector3d toward = new Vector3d();

    public double size;
    public int colour;
    public int seed;
    public double age;
}
