package dev.hindsight.game.kit;

/** A weapon or an ability, as a hero's declaration gives it. */
public final class Ability {
    /** Lower case. Reports and replay files use it. */
    public final String name;
    /** One sentence for hero select. */
    public final String description;

    public final Effect effect;
    public final int cooldownTicks;
    /** It goes off for as long as its button is down, and not only on the press. */
    public final boolean held;

    public final int ammoCost;
    /** While it is held, the primary weapon is silent. */
    public final boolean takesBothHands;

    /** The points that an ultimate takes to charge; 0 for any other ability. */
    public final int chargeCost;

    public final Tactic tactic;
    public final double reachMetres;

    private Ability(Builder builder, Tactic tactic, double reachMetres) {
        name = builder.name;
        description = builder.description;
        effect = builder.effect;
        cooldownTicks = builder.cooldownTicks;
        held = builder.held;
        ammoCost = builder.ammoCost;
        takesBothHands = builder.takesBothHands;
        chargeCost = builder.chargeCost;
        this.tactic = tactic;
        this.reachMetres = reachMetres;
    }

    public boolean isUltimate() {
        return chargeCost > 0;
    }

    public static Builder ability(String name, String description, Effect effect) {
        return new Builder(name, description, effect);
    }

    public static final class Builder {
        private final String name;
        private final String description;
        private final Effect effect;
        private int cooldownTicks;
        private boolean held;
        private int ammoCost;
        private boolean takesBothHands;
        private int chargeCost;

        private Builder(String name, String description, Effect effect) {
            this.name = name;
            this.description = description;
            this.effect = effect;
        }

        /** It goes off on a press, then waits this long. */
        public Builder cooldown(int ticks) {
            cooldownTicks = ticks;
            return this;
        }

        /**
         * It goes off on a press, once this many points are charged. Charging then rests for {@link
         * Ultimates#REST_TICKS}.
         */
        public Builder ultimate(int points) {
            chargeCost = points;
            return cooldown(Ultimates.REST_TICKS);
        }

        /** It goes off this often while held. */
        public Builder every(int ticks) {
            held = true;
            return cooldown(ticks);
        }

        /** It goes off on every tick while held. */
        public Builder whileHeld() {
            return every(0);
        }

        public Builder ammo(int cost) {
            ammoCost = cost;
            return this;
        }

        public Builder bothHands() {
            takesBothHands = true;
            return this;
        }

        /** Ends the declaration. */
        public Ability forBots(Tactic tactic, double reachMetres) {
            return new Ability(this, tactic, reachMetres);
        }
    }
}
