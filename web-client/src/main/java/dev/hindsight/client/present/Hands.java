package dev.hindsight.client.present;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** The singleton for the first-person weapon and the camera's own small motions. */
final class Hands implements Component {
    static final ComponentType<Hands> TYPE = ComponentType.of("Hands", Hands::new);

    double lastYaw;
    double lastPitch;
    double swayX;
    double swayY;

    /** 1 when the weapon is out of sight, as it is at a spawn. */
    double lowered = 1;

    double shake;
}
