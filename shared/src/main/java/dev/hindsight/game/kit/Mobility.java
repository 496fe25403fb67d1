package dev.hindsight.game.kit;

/** The most that an ability moves its own hero: by metres at once, and at a speed across and upward, in m/s. */
public record Mobility(double metres, double speed, double lift) {
    public static final Mobility NONE = new Mobility(0, 0, 0);
}
