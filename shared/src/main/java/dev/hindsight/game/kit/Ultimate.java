package dev.hindsight.game.kit;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** The charge of a player's ultimate. The server alone decides it, so charging never causes a rollback. */
public final class Ultimate implements Component {
    public static final ComponentType<Ultimate> TYPE = ComponentType.of("Ultimate", Ultimate::new);

    public int percent;

    /** When it became full, or 0. */
    public int fullTick;

    public int points;

    @Override
    public void fields(Fields f) {
        f.authoritative(Audience.OWNER).recorded();
        percent = f.whole("percent", percent, 0, 100);
        f.authoritative(Audience.OWNER);
        fullTick = f.tick("fullTick", fullTick);
        f.authoritative(Audience.NOBODY);
        points = f.whole("points", points, 0, 1 << 16);
    }
}
