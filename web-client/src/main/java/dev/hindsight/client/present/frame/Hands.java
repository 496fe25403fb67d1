package dev.hindsight.client.present.frame;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** The singleton for the first-person weapon and the camera's own small motions. */
public final class Hands implements Component {
    public static final ComponentType<Hands> TYPE = ComponentType.of("Hands", Hands::new);

    public double lastYaw;
    public double lastPitch;
    public double swayX;
    public double swayY;

    /** 1 when the weapon is out of sight, as it is at a spawn. */
    public double lowered = 1;

    public double shake;
}
