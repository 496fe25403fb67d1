package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import java.util.List;

/** The singleton that holds the game's modes, which {@link Match#mode} is an index into. */
public final class ModeList implements Component {
    public static final ComponentType<ModeList> TYPE = ComponentType.of("ModeList", ModeList::new);

    public List<Mode> modes = List.of();
}
