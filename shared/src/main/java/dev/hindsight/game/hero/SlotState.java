package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/**
 * How an ability stands, as a HUD shows it.
 *
 * @param active whether it is held and has its effect
 * @param readyTick when it can be used again
 * @param waitTicks the whole length of that wait
 */
public record SlotState(boolean active, int readyTick, int waitTicks) {
    public static SlotState of(World world, int hero, int slot) {
        Kit kit = world.get(hero, Kit.TYPE);
        Ability ability = Kits.hero(world, kit).abilities.get(slot);
        boolean held = (kit.holding & (1 << slot)) != 0;
        if (ability.effect instanceof Shield shield) {
            // A spectator is not told when it mends, but sees whether it is up.
            Barrier barrier = world.find(hero + Spawned.BARRIER, Barrier.TYPE);
            return new SlotState(
                    held && Poses.isTangible(world, hero + Spawned.BARRIER),
                    barrier == null ? 0 : barrier.brokenUntil,
                    shield.brokenTicks());
        }
        return new SlotState(held, ability.held ? 0 : kit.readyTicks[slot], ability.cooldownTicks);
    }
}
