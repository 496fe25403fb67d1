package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import java.util.List;

/** Something that heroes collide with. Its pose follows from these fields and the tick, so clients can predict it. */
public final class Solid implements Component {
    public static final ComponentType<Solid> TYPE = ComponentType.of("Solid", Solid::new);
    private static final List<Route> ROUTES = List.of(Route.values());

    public enum Route {
        /** Follows the level's mover that its shape names. */
        PLATFORM,
        /** Leaves {@code start} metres along the cart's path at {@code startTick}, at {@code speed}. */
        TRACK,
        /** Grows out of the floor at height {@code start} from {@code startTick}, at {@code speed}. */
        RISING,
        /** Stands still, and is gone from {@code startTick}. */
        GATE
    }

    public Route route = Route.PLATFORM;
    public int startTick;
    public double start;
    public double speed;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.ALL);
        route = f.choice("route", route, ROUTES);
        startTick = f.tick("startTick", startTick);
        start = f.real("start", start, 1024, 8192);
        speed = f.real("speed", speed, 64, 64);
    }
}
