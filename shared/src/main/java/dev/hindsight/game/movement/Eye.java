package dev.hindsight.game.movement;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;

/** How a hero's eye departs from a fixed height above the feet. */
public final class Eye implements Component {
    public static final ComponentType<Eye> TYPE = ComponentType.of("Eye", Eye::new);
    public static final int FULL_RIDE = 16;

    /** How far the eye still lags below the stairs just climbed. */
    public double stairLag;
    /** The solid that the hero rides, or last rode. */
    public int solid = Ids.NONE;
    /** How much of that solid's drawn delay the eye shares, eased from 0 to {@link #FULL_RIDE}. */
    public int ride;
    /** When the game last turned the hero, at a spawn or a teleporter. Aim is the player's, so their client obeys. */
    public int turnTick;

    public int turnYaw;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.OWNER).recorded();
        stairLag = f.real("stairLag", stairLag, 128, 1);
        solid = f.entity("solid", solid);
        ride = f.whole("ride", ride, 0, FULL_RIDE);
        f.predicted(Audience.OWNER);
        turnTick = f.tick("turnTick", turnTick);
        turnYaw = f.angle("turnYaw", turnYaw, 12);
    }
}
