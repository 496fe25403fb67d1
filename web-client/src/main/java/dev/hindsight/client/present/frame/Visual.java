package dev.hindsight.client.present.frame;

/** The kinds of passing effect, with how many seconds each lasts. */
public enum Visual {
    SPARKS(0.35),
    GLINT(0.15),
    SHARDS(0.7),
    FIREBALL(0.9),
    SHOCKWAVE(0.5),
    HEALING(0.9),
    TRACER(0.09),
    /** Hangs long enough to show where a sniper is. */
    TRAIL(0.6),
    AFTERIMAGE(0.45),
    SMOKE(0.7),
    SNOW(0.5),
    SPARKLE(0.6);

    public final double seconds;

    Visual(double seconds) {
        this.seconds = seconds;
    }
}
