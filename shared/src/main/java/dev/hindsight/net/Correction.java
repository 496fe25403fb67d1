package dev.hindsight.net;

import dev.hindsight.math.Numbers;
import org.joml.Vector3d;

/** Hides a rollback from the camera, by keeping the old error and fading it out. It never moves a ray. */
final class Correction {
    /** After 100 ms about a twentieth is left. */
    private static final double HALF_LIFE_MS = 23;

    private final Vector3d offset = new Vector3d();
    private double fadedAtMs;

    void add(Vector3d eyeBefore, Vector3d eyeAfter) {
        offset.add(eyeBefore).sub(eyeAfter);
    }

    void snap() {
        offset.zero();
    }

    /** Applies the offset, which starts to fade from the frame that first shows it. */
    void applyTo(Vector3d eye, double nowMs) {
        double halvings = Numbers.clamp((nowMs - fadedAtMs) / HALF_LIFE_MS, 0, 16);
        int whole = Numbers.floor(halvings);
        offset.mul((1 - (halvings - whole) / 2) / (1 << whole));
        fadedAtMs = nowMs;
        eye.add(offset);
    }
}
