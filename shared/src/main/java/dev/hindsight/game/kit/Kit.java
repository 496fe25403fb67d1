package dev.hindsight.game.kit;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.game.input.Buttons;
import java.util.List;

/** Which hero a player is, and the state of its weapons. */
public final class Kit implements Component {
    public static final ComponentType<Kit> TYPE = ComponentType.of("Kit", Kit::new);
    private static final List<String> READY_NAMES =
            List.of("primaryReadyTick", "secondaryReadyTick", "shiftReadyTick", "eReadyTick");

    public int hero;
    /** The buttons of the held abilities that are in use. */
    public int holding;
    /** 0 unless reloading. */
    public int reloadEndTick;

    public int ammo;
    /** By slot. */
    public final int[] readyTicks = new int[Buttons.SLOTS];

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.ALL);
        hero = f.listed("hero", hero, Roster.HEROES);
        holding = f.whole("holding", holding, 0, Buttons.AIMED);
        reloadEndTick = f.tick("reloadEndTick", reloadEndTick);
        f.predicted(Audience.OWNER).recorded();
        ammo = f.whole("ammo", ammo, 0, 255);
        for (int slot = 0; slot < Buttons.SLOTS; slot++) {
            readyTicks[slot] = f.tick(READY_NAMES.get(slot), readyTicks[slot]);
        }
    }
}
