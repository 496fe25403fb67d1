package dev.hindsight.game.kit;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import java.util.List;

/** The singleton that lists the heroes. {@link Kits} is its face. */
public final class Roster implements Component {
    public static final ComponentType<Roster> TYPE = ComponentType.of("Roster", Roster::new);
    /** The schema's list of hero names. */
    public static final String HEROES = "heroes";

    /** The schema's list of the names of {@link Kit#readyTicks}, which is as long as the largest kit. */
    public static final String SLOTS = "slots";

    public List<Hero> heroes = List.of();
}
