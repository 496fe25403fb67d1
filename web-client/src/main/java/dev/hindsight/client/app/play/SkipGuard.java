package dev.hindsight.client.app.play;

/** Tells a press of jump that means "skip" from one that was meant for the fight which has just ended. */
final class SkipGuard {
    /** Long enough to see that one is dead, and to stop jumping. */
    private static final double IGNORES_MS = 750;

    private double allowedFromMs;

    /** Call it for as long as the player is in control. */
    void playing(double nowMs) {
        allowedFromMs = nowMs + IGNORES_MS;
    }

    boolean allows(double nowMs) {
        return nowMs >= allowedFromMs;
    }
}
