package dev.hindsight.client.present;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import org.joml.Vector3d;

/** A passing effect. Its particles follow from its seed and its age, so it holds none of them. */
final class Flourish implements Component {
    static final ComponentType<Flourish> TYPE = ComponentType.of("Flourish", Flourish::new);

    Visual visual = Visual.GLINT;
    final Vector3d position = new Vector3d();

    /** The way that particles lean; for a tracer or an afterimage, the whole way to its end. */
    final Vector3d toward = new Vector3d();

    double size;
    int colour;
    int seed;
    double age;
}
