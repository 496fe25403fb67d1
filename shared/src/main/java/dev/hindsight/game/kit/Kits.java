package dev.hindsight.game.kit;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Looks up heroes and abilities. An ability's number counts through the roster, from 1. */
public final class Kits {
    /** Ordinals, so that all the events of one input differ. Each slot has a run of this many. */
    public static final int ORDINALS_PER_SLOT = 32;

    /** Within a slot's run: rays come first, then these. */
    public static final int USE_ORDINAL = 30;

    public static final int BLAST_ORDINAL = 31;

    /** Replay files store these names. */
    private static final List<String> FIRST_SLOTS = List.of("primary", "secondary", "shift", "e");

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
                            world,
                            entity,
                            type.cast(effect),
                            abilityNumber(world, kit.hero, slot),
                            inputFor(command, slot));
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
                        .get(heroOf(world, number))
                        .abilities
                        .get(slotOf(world, number));
    }

    public static @Nullable Effect effect(World world, int number) {
        Ability ability = ability(world, number);
        return ability == null ? null : ability.effect;
    }

    public static int abilityNumber(World world, int hero, int slot) {
        List<Hero> heroes = world.single(Roster.TYPE).heroes;
        int number = 1 + slot;
        for (int earlier = 0; earlier < hero; earlier++) {
            number += heroes.get(earlier).abilities.size();
        }
        return number;
    }

    /** An event ordinal from the run of this ability's slot. */
    public static int ordinal(World world, int ability, int withinSlot) {
        return slotOf(world, ability) * ORDINALS_PER_SLOT + withinSlot;
    }

    public static boolean isHolding(World world, Kit kit, int ability) {
        return (kit.holding & (1 << slotOf(world, ability))) != 0;
    }

    /** For a use that came to nothing. */
    public static void shortenCooldown(World world, int hero, int ability, int ticks) {
        world.get(hero, Kit.TYPE).readyTicks[slotOf(world, ability)] = world.tick() + ticks;
    }

    static Input inputFor(Command command, int slot) {
        return (command.presses.pressed & Buttons.ofSlot(slot)) != 0 ? command.presses : command.current;
    }

    /** The names under which frames hold the cooldowns of this many slots. */
    public static List<String> readyTickNames(int slots) {
        List<String> names = new ArrayList<>();
        for (int slot = 0; slot < slots; slot++) {
            names.add((slot < FIRST_SLOTS.size() ? FIRST_SLOTS.get(slot) : "slot" + slot) + "ReadyTick");
        }
        return names;
    }

    private static int slotOf(World world, int ability) {
        return ability - abilityNumber(world, heroOf(world, ability), 0);
    }

    private static int heroOf(World world, int ability) {
        List<Hero> heroes = world.single(Roster.TYPE).heroes;
        int hero = 0;
        for (int left = ability - 1; left >= heroes.get(hero).abilities.size(); hero++) {
            left -= heroes.get(hero).abilities.size();
        }
        return hero;
    }
}
