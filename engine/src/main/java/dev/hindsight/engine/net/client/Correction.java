package dev.hindsight.engine.net.client;

import dev.hindsight.engine.math.Numbers;
import org.joml.Vector3d;

/** Hides a rollback from the camera, by keeping the old error and fading it out. It never moves a ray. */
final class Correction {
    /** After 100 ms about a twentieth is left. */
    private static final double TIME_CONSTANT_MS = 33;

    private final Vector3d offset = new Vector3d();
    private double fadedAtMs;

    void add(Vector3d eyeBefore, Vector3d eyeAfter) {
        offset.add(eyeBefore).sub(eyeAfter);
    }

    void snap() {
        offset.zero();
    }

    void applyTo(Vector3d eye, double nowMs) {
        // The first terms of exp, which itself differs between targets.
        double t = Numbers.max(nowMs - fadedAtMs, 0) / TIME_CONSTANT_MS;
        offset.div(1 + t + t * t / 2 + t * t * t / 6);
        fadedAtMs = nowMs;
        eye.add(offset);
    }
}
