package dev.hindsight.engine.event;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** What every event has. Its owner is the seat whose ids it uses. */
public final class Event implements Component {
    public static final ComponentType<Event> TYPE = ComponentType.of("Event", Event::new);
    /** The schema's list of ability names. Its first entry stands for the world: a fall, lava, a crush. */
    public static final String ABILITIES = "abilities";

    public static final int NO_ABILITY = 0;
    public static final int MAX_ORDINAL = 255;

    public int tick;
    public int ability;
    /** With the ordinal, the key by which the owner knows an event that it has already predicted. */
    public int inputTick;

    public int ordinal;
    /** It came of a view beyond the rewind cap, so a client cannot tell how it ends. */
    public boolean uncertain;

    @Override
    public void fields(Fields f) {
        tick = f.tick("tick", tick);
        ability = f.listed("ability", ability, ABILITIES);
        f.authoritative(Audience.OWNER);
        inputTick = f.tick("inputTick", inputTick);
        ordinal = f.whole("ordinal", ordinal, 0, MAX_ORDINAL);
        f.authoritative(Audience.NOBODY);
        uncertain = f.flag("uncertain", uncertain);
    }
}
