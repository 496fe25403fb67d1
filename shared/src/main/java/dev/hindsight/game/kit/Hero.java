package dev.hindsight.game.kit;

import dev.hindsight.engine.event.Events;
import dev.hindsight.game.body.Size;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A hero's declaration. */
public final class Hero {
    /** Each slot has a run of event ordinals, and this many runs fit. */
    public static final int MAX_SLOTS = Events.PREDICTED_ORDINALS / Kits.ORDINALS_PER_SLOT;

    public static final int ULTIMATE_SLOT = 4;

    public static final Size USUAL_SIZE = Size.box(0.7, 1.4, 0.5).withHead(0.2, 1.58);

    /** Lower case. Attributes, options and replay files use it. */
    public final String name;

    public final String role;
    public final int health;
    public final int regenerationPerSecond;
    public final Size size;
    public final int magazine;
    public final int reloadTicks;
    /** By slot: primary, secondary, Shift, E, the ultimate, and any more. */
    public final List<Ability> abilities;

    private Hero(Builder builder, List<Ability> abilities) {
        name = builder.name;
        role = builder.role;
        health = builder.health;
        regenerationPerSecond = builder.regenerationPerSecond;
        size = builder.size;
        magazine = builder.magazine;
        reloadTicks = builder.reloadTicks;
        this.abilities = abilities;
    }

    public @Nullable Ability ultimate() {
        return abilities.size() > ULTIMATE_SLOT && abilities.get(ULTIMATE_SLOT).isUltimate()
                ? abilities.get(ULTIMATE_SLOT)
                : null;
    }

    public boolean healsAllies() {
        for (int slot = 0; slot < abilities.size(); slot++) {
            if (abilities.get(slot).tactic == Tactic.HEAL_ALLY) {
                return true;
            }
        }
        return false;
    }

    public static Builder hero(String name, String role) {
        return new Builder(name, role);
    }

    public static final class Builder {
        private final String name;
        private final String role;
        private int health = 200;
        private int regenerationPerSecond;
        private Size size = USUAL_SIZE;
        private int magazine = 1;
        private int reloadTicks;

        private Builder(String name, String role) {
            this.name = name;
            this.role = role;
        }

        public Builder health(int points) {
            health = points;
            return this;
        }

        public Builder regenerates(int pointsPerSecond) {
            regenerationPerSecond = pointsPerSecond;
            return this;
        }

        public Builder size(Size size) {
            this.size = size;
            return this;
        }

        public Builder magazine(int rounds, int reloadTicks) {
            magazine = rounds;
            this.reloadTicks = reloadTicks;
            return this;
        }

        /** Ends the declaration, with the abilities in the order of their slots. */
        public Hero kit(Ability primary, Ability secondary, Ability shift, Ability e, Ability... more) {
            List<Ability> abilities = new ArrayList<>(List.of(primary, secondary, shift, e));
            abilities.addAll(Arrays.asList(more));
            if (abilities.size() > MAX_SLOTS) {
                throw new IllegalArgumentException("A hero has at most " + MAX_SLOTS + " abilities.");
            }
            for (int slot = 0; slot < abilities.size(); slot++) {
                if (abilities.get(slot).isUltimate() && slot != ULTIMATE_SLOT) {
                    throw new IllegalArgumentException("An ultimate must be a hero's fifth ability.");
                }
            }
            return new Hero(this, List.copyOf(abilities));
        }
    }
}
