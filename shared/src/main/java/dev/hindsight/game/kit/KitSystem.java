package dev.hindsight.game.kit;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Events;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;

/** Decides which abilities go off, by buttons, cooldowns and ammunition, and reloads. */
public final class KitSystem {
    public static final GameSystem SYSTEM = each(Kit.TYPE, Command.TYPE, Status.TYPE, KitSystem::update);

    private KitSystem() {}

    private static void update(World world, int entity, Kit kit, Command command, Status status) {
        Hero hero = Kits.hero(world, kit);
        world.remove(entity, Activation.TYPE);
        int heldBefore = kit.holding;
        kit.holding = 0;
        status.burdened = false;
        if (kit.reloadEndTick != 0 && world.tick() >= kit.reloadEndTick) {
            kit.reloadEndTick = 0;
            kit.ammo = hero.magazine;
        }
        if (!Statuses.canAct(status, world.tick())) {
            return;
        }

        boolean handsFull = false;
        // The primary comes last, since another ability may take both hands.
        for (int slot = hero.abilities.size() - 1; slot >= (handsFull ? 1 : 0); slot--) {
            Ability ability = hero.abilities.get(slot);
            int bit = 1 << slot;
            int down = command.presses.pressed | (ability.held ? command.current.held : 0);
            if ((down & Buttons.ofSlot(slot)) == 0
                    || !hasAmmo(kit, ability)
                    || (ability.isUltimate() && !Ultimates.isReady(world, entity, Kits.inputFor(command, slot)))) {
                continue;
            }
            kit.holding |= ability.held ? bit : 0;
            handsFull |= ability.takesBothHands;
            if (world.tick() >= kit.readyTicks[slot]) {
                world.getOrAdd(entity, Activation.TYPE).slots |= bit;
                spend(world, kit, ability, slot);
                status.protectedUntil = Math.min(status.protectedUntil, world.tick());
                if (!ability.effect.reportsItself() && (ability.cooldownTicks > 0 || (heldBefore & bit) == 0)) {
                    announce(world, entity, Kits.abilityNumber(world, kit.hero, slot), Kits.inputFor(command, slot));
                }
            }
        }

        boolean asked = (command.presses.pressed & Buttons.RELOAD) != 0 && kit.ammo < hero.magazine;
        if (kit.reloadEndTick == 0 && (asked || kit.ammo == 0)) {
            kit.reloadEndTick = world.tick() + hero.reloadTicks;
        }
    }

    private static boolean hasAmmo(Kit kit, Ability ability) {
        return ability.ammoCost == 0 || (kit.reloadEndTick == 0 && kit.ammo > 0);
    }

    private static void spend(World world, Kit kit, Ability ability, int slot) {
        kit.ammo = Math.max(kit.ammo - ability.ammoCost, 0);
        if (ability.cooldownTicks > 0) {
            kit.readyTicks[slot] = world.tick() + ability.cooldownTicks;
        }
    }

    private static void announce(World world, int hero, int ability, Input input) {
        int event = Events.emit(
                world, Ids.seatOf(hero), ability, input.tick, Kits.ordinal(world, ability, Kits.USE_ORDINAL));
        world.add(event, Use.TYPE);
    }
}
