package dev.hindsight.game.mode.teamdeathmatch;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** Each side's kills. They stay with the side when a player leaves it, so they are not a sum of the players' scores. */
public final class TeamKills implements Component {
    public static final ComponentType<TeamKills> TYPE = ComponentType.of("TeamKills", TeamKills::new);

    private static final int MAX_KILLS = 9999;

    public int foxes;
    public int owls;

    @Override
    public void fields(Fields f) {
        foxes = f.whole("foxes", foxes, 0, MAX_KILLS);
        owls = f.whole("owls", owls, 0, MAX_KILLS);
    }
}
