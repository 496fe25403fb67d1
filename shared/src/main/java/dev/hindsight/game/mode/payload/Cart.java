package dev.hindsight.game.mode.payload;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.body.Size;

/** The payload. Its {@link Solid} says where it is. */
public final class Cart implements Component {
    public static final ComponentType<Cart> TYPE = ComponentType.of("Cart", Cart::new);
    public static final Size SIZE = Size.box(2.4, 1.1, 2.4);
    /** Heroes this near push or contest it. */
    public static final double REACH_METRES = 4;

    public int attackersNear;
    public int defendersNear;
    public int checkpointsPassed;

    @Override
    public void fields(Fields f) {
        attackersNear = f.whole("attackersNear", attackersNear, 0, Ids.SEATS);
        defendersNear = f.whole("defendersNear", defendersNear, 0, Ids.SEATS);
        checkpointsPassed = f.whole("checkpointsPassed", checkpointsPassed, 0, 63);
    }
}
