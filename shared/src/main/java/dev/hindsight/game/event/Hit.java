package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** The event's owner hurt or healed something. Only the server makes one, so it is what a hit marker waits for. */
public final class Hit implements Component {
    public static final ComponentType<Hit> TYPE = ComponentType.of("Hit", Hit::new);

    public int target;
    /** Negative for healing. */
    public int damage;

    public boolean head;

    @Override
    public void fields(Fields f) {
        target = f.entity("target", target);
        damage = f.whole("damage", damage, -1023, 1023);
        head = f.flag("head", head);
    }
}
