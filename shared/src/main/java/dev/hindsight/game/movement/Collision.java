package dev.hindsight.game.movement;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.level.geometry.Trace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** The singleton that holds this tick's solids and the scratch space of sweeps. {@link Sweeps} is its face. */
public final class Collision implements Component {
    public static final ComponentType<Collision> TYPE = ComponentType.of("Collision", Collision::new);

    final List<Obstacle> obstacles = new ArrayList<>();
    int obstacleCount;
    final Trace trace = new Trace();
    /** The solid that ended the last sweep; NONE for the level. */
    int struck;

    final Motion beforeMove = new Motion();
    final Motion withoutStep = new Motion();
    final Vector3d velocity = new Vector3d();
    final Vector3d lastPlane = new Vector3d();
    final Vector3d crease = new Vector3d();
}
