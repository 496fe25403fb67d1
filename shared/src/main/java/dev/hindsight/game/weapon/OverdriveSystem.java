package dev.hindsight.game.weapon;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/** Starts an {@link Overdrive}, and while it lasts, gives back what each shot has cost. */
public final class OverdriveSystem {
    private static final GameSystem START = Kits.onUse(Overdrive.class, OverdriveSystem::start);
    private static final GameSystem KEEP = each(Overdriven.TYPE, Kit.TYPE, Status.TYPE, OverdriveSystem::keep);

    public static final GameSystem SYSTEM = world -> {
        START.run(world);
        KEEP.run(world);
    };

    private OverdriveSystem() {}

    private static void start(World world, int hero, Overdrive overdrive, int ability, Input input) {
        Overdriven overdriven = world.add(hero, Overdriven.TYPE);
        overdriven.endTick = world.tick() + overdrive.ticks();
        overdriven.shotTicks = overdrive.shotTicks();
    }

    private static void keep(World world, int hero, Overdriven overdriven, Kit kit, Status status) {
        if (status.dead || world.tick() >= overdriven.endTick) {
            world.remove(hero, Overdriven.TYPE);
            return;
        }
        kit.ammo = Kits.hero(world, kit).magazine;
        kit.reloadEndTick = 0;
        kit.readyTicks[0] = Math.min(kit.readyTicks[0], world.tick() + overdriven.shotTicks);
    }
}
