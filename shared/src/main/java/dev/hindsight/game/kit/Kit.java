package dev.hindsight.game.kit;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import java.util.List;

/** Which hero a player is, and the state of its weapons. */
public final class Kit implements Component {
    public static final ComponentType<Kit> TYPE = ComponentType.of("Kit", Kit::new);

    public int hero;
    /** One bit for each slot whose held ability is in use. */
    public int holding;
    /** 0 unless reloading. */
    public int reloadEndTick;

    public int ammo;
    /** By slot. */
    public final int[] readyTicks = new int[Hero.MAX_SLOTS];

    @Override
    public void fields(Fields f) {
        List<String> slots = f.catalog(Roster.SLOTS);
        f.predicted(Audience.ALL).evenWhenHidden();
        hero = f.listed("hero", hero, Roster.HEROES);
        f.predicted(Audience.ALL);
        holding = f.whole("holding", holding, 0, (1 << slots.size()) - 1);
        reloadEndTick = f.tick("reloadEndTick", reloadEndTick);
        f.predicted(Audience.OWNER).recorded();
        ammo = f.whole("ammo", ammo, 0, 255);
        for (int slot = 0; slot < slots.size(); slot++) {
            readyTicks[slot] = f.tick(slots.get(slot), readyTicks[slot]);
        }
    }
}
