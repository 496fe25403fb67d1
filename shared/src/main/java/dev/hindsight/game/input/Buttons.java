package dev.hindsight.game.input;

/** The bits of {@link Input#held} and {@link Input#pressed}. After the first three comes one for each ability slot. */
public final class Buttons {
    public static final int JUMP = 1;
    public static final int CROUCH = 1 << 1;
    public static final int RELOAD = 1 << 2;

    private static final int FIRST_SLOT = 3;

    public static final int PRIMARY = 1 << FIRST_SLOT;
    public static final int SECONDARY = PRIMARY << 1;
    public static final int SHIFT = PRIMARY << 2;
    public static final int E = PRIMARY << 3;
    public static final int ULTIMATE = PRIMARY << 4;

    /** The buttons that may fire something, and so make an input name its view: those of all slots. */
    public static final int AIMED = -1 << FIRST_SLOT;

    private Buttons() {}

    public static int ofSlot(int slot) {
        return PRIMARY << slot;
    }

    /** How many buttons a game with this many slots has. */
    public static int count(int slots) {
        return FIRST_SLOT + slots;
    }
}
