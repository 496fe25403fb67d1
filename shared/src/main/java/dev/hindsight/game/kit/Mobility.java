package dev.hindsight.game.kit;

/** The most that an ability moves its own hero: by metres at once, and at a speed across and upward, in m/s.
 *
 * @param defiesGravity whether it keeps that speed up or down, as a rope does and a jump does not
 */
public record Mobility(double metres, double speed, double lift, boolean defiesGravity) {
    public static final Mobility NONE = new Mobility(0, 0, 0);

    public Mobility(double metres, double speed, double lift) {
        this(metres, speed, lift, false);
    }
}
