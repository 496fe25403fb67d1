package dev.hindsight.client.present;

import dev.hindsight.client.model.HeroModel;
import dev.hindsight.client.model.Stance;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A hero falling apart. */
final class Remains implements Component {
    static final ComponentType<Remains> TYPE = ComponentType.of("Remains", Remains::new);

    @Nullable
    HeroModel model;

    final Stance stance = new Stance();
    final Vector3d feet = new Vector3d();
    double yaw;
    double floor;
    double age;
}
