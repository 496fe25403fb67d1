package dev.hindsight.game.kit;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;
import org.jspecify.annotations.Nullable;

/** Looks up heroes and abilities. An ability's number counts through the roster, four to a hero, from 1. */
public final class Kits {
    /** Carries out one use of an effect. The input has the aim and the view of the button that set it off. */
    public interface Handler<E extends Effect> {
        void use(World world, int hero, E effect, int ability, Input input);
    }

    private Kits() {}

    /** A system that runs for each hero who uses an effect of this class on this tick. */
    public static <E extends Effect> GameSystem onUse(Class<E> type, Handler<E> handler) {
        return each(Activation.TYPE, Kit.TYPE, Command.TYPE, (world, entity, activation, kit, command) -> {
            for (int slots = activation.slots; slots != 0; slots &= slots - 1) {
                int slot = Integer.numberOfTrailingZeros(slots);
                Effect effect = hero(world, kit).abilities.get(slot).effect;
                if (type.isInstance(effect)) {
                    handler.use(
                            world, entity, type.cast(effect), abilityNumber(kit.hero, slot), inputFor(command, slot));
                }
            }
        });
    }

    public static Hero hero(World world, Kit kit) {
        return world.single(Roster.TYPE).heroes.get(kit.hero);
    }

    /** Null for {@link Event#NO_ABILITY}. */
    public static @Nullable Ability ability(World world, int number) {
        return number == Event.NO_ABILITY
                ? null
                : world.single(Roster.TYPE)
                        .heroes
                        .get((number - 1) / Buttons.SLOTS)
                        .abilities
                        .get(slotOf(number));
    }

    public static @Nullable Effect effect(World world, int number) {
        Ability ability = ability(world, number);
        return ability == null ? null : ability.effect;
    }

    public static int abilityNumber(int hero, int slot) {
        return 1 + hero * Buttons.SLOTS + slot;
    }

    /** An event ordinal from the run of this ability's slot. */
    public static int ordinal(int ability, int withinSlot) {
        return slotOf(ability) * Events.ORDINALS_PER_SLOT + withinSlot;
    }

    public static boolean isHolding(Kit kit, int ability) {
        return (kit.holding & (1 << slotOf(ability))) != 0;
    }

    static Input inputFor(Command command, int slot) {
        return (command.presses.pressed & (1 << slot)) != 0 ? command.presses : command.current;
    }

    private static int slotOf(int ability) {
        return (ability - 1) % Buttons.SLOTS;
    }
}
