package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** Shoots at the nearest enemy that it can see. */
public final class Sentry implements Component {
    public static final ComponentType<Sentry> TYPE = ComponentType.of("Sentry", Sentry::new);
    /** Its gun is at this share of its height. */
    public static final double GUN_HEIGHT = 0.85;

    public int aimYaw;
    public int aimPitch;
    public int readyTick;

    @Override
    public void fields(Fields f) {
        aimYaw = f.angle("aimYaw", aimYaw, 10);
        aimPitch = f.angle("aimPitch", aimPitch, 10);
        readyTick = f.authoritative(Audience.NOBODY).tick("readyTick", readyTick);
    }
}
