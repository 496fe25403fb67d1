package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;

/** The event's owner died, of the event's ability. */
public final class Death implements Component {
    public static final ComponentType<Death> TYPE = ComponentType.of("Death", Death::new);

    /** NONE for the world. */
    public int killer = Ids.NONE;
    /** The killer's turret or robot did it. */
    public boolean bySummon;

    public boolean head;

    @Override
    public void fields(Fields f) {
        killer = f.seat("killer", killer);
        bySummon = f.flag("bySummon", bySummon);
        head = f.flag("head", head);
    }
}
