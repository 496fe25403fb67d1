package dev.hindsight.game.input;

/** The bits of {@link Input#held} and {@link Input#pressed}. The first four are a hero's four ability slots. */
public final class Buttons {
    public static final int PRIMARY = 1;
    public static final int SECONDARY = 1 << 1;
    public static final int SHIFT = 1 << 2;
    public static final int E = 1 << 3;
    public static final int JUMP = 1 << 4;
    public static final int CROUCH = 1 << 5;
    public static final int RELOAD = 1 << 6;

    public static final int COUNT = 7;
    public static final int ALL = (1 << COUNT) - 1;
    public static final int SLOTS = 4;
    /** The buttons that may fire something, and so make an input name its view. */
    public static final int AIMED = (1 << SLOTS) - 1;

    private Buttons() {}
}
