package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Numbers;
import org.joml.Vector3d;

/** What a navigator asks of its bot for one tick. */
public final class Steering {
    /** With {@link #dz}, a unit direction in the world, or zero to stand still. */
    public double dx;

    public double dz;
    public boolean jump;

    /** How far the way goes on in that direction, as far as has been looked. */
    public double straightMetres;

    public final Vector3d goal = new Vector3d();
    /** At the goal, or as near to it as there is a way. */
    public boolean arrived;

    void stand() {
        dx = 0;
        dz = 0;
        jump = false;
        straightMetres = 0;
        arrived = false;
    }

    void head(double x, double z) {
        double length = Numbers.length(x, z);
        dx = length < 1e-3 ? 0 : x / length;
        dz = length < 1e-3 ? 0 : z / length;
    }
}
