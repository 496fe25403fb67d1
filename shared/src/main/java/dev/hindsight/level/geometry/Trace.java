package dev.hindsight.level.geometry;

import org.joml.Vector3d;

/** The answer to a sweep or a ray, and the scratch space for it. Each thread brings its own. */
public final class Trace {
    /** How much of the move was free, from 0 to 1. Queries only ever lower it. */
    public double fraction = 1;
    /** Of the plane that set {@link #fraction}. */
    public final Vector3d normal = new Vector3d();

    public boolean startedInside;

    /** Whether a ray ended on a face of sky. */
    public boolean metSky;

    final Move move = new Move();
    final BrushTree.Walk walk = new BrushTree.Walk();

    public void reset() {
        fraction = 1;
        normal.set(0, 0, 0);
        startedInside = false;
        metSky = false;
    }
}
