package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;

/** Whose side an entity is on. Shots pass through their own side. */
public final class Team implements Component {
    public static final ComponentType<Team> TYPE = ComponentType.of("Team", Team::new);
    public static final int NONE = -1;
    public static final int ATTACKERS = 0;
    public static final int DEFENDERS = 1;
    /** In a mode without sides, each seat is a side: this plus the seat. */
    public static final int FIRST_LONE = 2;

    public int side;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.ALL).evenWhenHidden();
        side = f.whole("side", side, 0, FIRST_LONE + Ids.SEATS - 1);
    }
}
