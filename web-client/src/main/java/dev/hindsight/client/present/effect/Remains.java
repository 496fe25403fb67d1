package dev.hindsight.client.present.effect;

import dev.hindsight.client.model.HeroModel;
import dev.hindsight.client.model.Stance;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A hero falling apart. */
public final class Remains implements Component {
    public static final ComponentType<Remains> TYPE = ComponentType.of("Remains", Remains::new);

    @Nullable
    public HeroModel model;

    public final Stance stance = new Stance();
    public final Vector3d feet = new Vector3d();
    public double yaw;
    public double floor;
    double age;
}
