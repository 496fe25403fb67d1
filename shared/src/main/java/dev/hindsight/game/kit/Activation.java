package dev.hindsight.game.kit;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** Which of a hero's abilities go off on this tick, if any do. It lasts one tick, so it is no part of a frame. */
public final class Activation implements Component {
    public static final ComponentType<Activation> TYPE = ComponentType.of("Activation", Activation::new);

    /** One bit for each slot. */
    public int slots;
    /** Scales this tick's spread. */
    public double spreadScale = 1;

    /** Scales the damage of this tick's rays. */
    public int damagePercent = 100;
}
