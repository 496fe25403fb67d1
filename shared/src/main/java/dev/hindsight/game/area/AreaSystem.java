package dev.hindsight.game.area;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.rewind.Scratch;
import dev.hindsight.game.rewind.Traces;
import org.joml.Vector3d;

/** Places the core of an {@link Area}: at an enemy who is aimed at, as the owner saw them, or else on the level. */
public final class AreaSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Area.class, AreaSystem::use);

    private AreaSystem() {}

    private static void use(World world, int hero, Area area, int ability, Input input) {
        int entity = hero + Spawned.AREA;
        try (Scratch scratch = Scratch.borrow(world)) {
            Traces.asSeen(world, Placing.aim(world, hero, input, area.rangeMetres(), scratch.ray), input.view);
            Vector3d at = Placing.floorAtEnd(world, scratch.ray);
            Spawned.create(world, entity, ability, at.x, at.y, at.z);
        }
        Spawned.expireAfter(world, entity, area.lastPulseTicks());
        Spawned.joinOwnersSide(world, entity);
        if (area.health() > 0) {
            Area.CORE.attach(world, entity);
            HealthChanges.attach(world, entity, area.health());
        }
    }
}
