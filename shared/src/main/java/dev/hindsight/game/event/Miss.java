package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import java.util.List;

/** The event's owner hit a hero as they saw them, and the server gave no damage for it. Only they are told. */
public final class Miss implements Component {
    public static final ComponentType<Miss> TYPE = ComponentType.of("Miss", Miss::new);

    private static final List<Reason> REASONS = List.of(Reason.values());

    public enum Reason {
        BLINKED,
        SHELTERED,
        DEAD,
        PROTECTED
    }

    public int target;
    public Reason reason = Reason.DEAD;

    @Override
    public void fields(Fields f) {
        f.authoritative(Audience.OWNER);
        target = f.entity("target", target);
        reason = f.choice("reason", reason, REASONS);
    }
}
