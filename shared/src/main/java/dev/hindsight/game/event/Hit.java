package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** The event's owner hurt or healed something. Only the server makes one, so it is what a hit marker waits for. */
public final class Hit implements Component {
    public static final ComponentType<Hit> TYPE = ComponentType.of("Hit", Hit::new);

    public static final int BEARINGS = 16;

    public int target;
    /** Negative for healing. */
    public int damage;

    public boolean head;

    /** Only for a victim from whom the attacker is hidden: where it came from, as 1 to 16 sixteenths of a turn. */
    public int bearing;

    @Override
    public void fields(Fields f) {
        target = f.entity("target", target);
        damage = f.whole("damage", damage, -1023, 1023);
        head = f.flag("head", head);
        bearing = f.whole("bearing", bearing, 0, BEARINGS);
    }
}
