package dev.hindsight.game.combat;

/** What comes with a hit or a heal, besides the change of health. Chill builds up until it freezes. */
public record Spell(int chill, int slowTicks, int stunTicks, int hasteTicks) {
    public static final Spell NONE = new Spell(0, 0, 0, 0);

    public static Spell chill(int amount) {
        return new Spell(amount, 0, 0, 0);
    }

    public static Spell slow(int ticks) {
        return new Spell(0, ticks, 0, 0);
    }

    public static Spell stun(int ticks) {
        return new Spell(0, 0, ticks, 0);
    }

    public static Spell haste(int ticks) {
        return new Spell(0, 0, 0, ticks);
    }
}
