package dev.hindsight.client.present.contact;

import org.joml.Vector3d;

/** Something struck a surface or went off. The normal is zero when there is no surface to mark. */
public final class Contact {
    /** From lowest to highest. The number is how far away, in metres, it still shows in full. */
    public enum Rank {
        BULLET(35),
        SCORCH(50),
        EXPLOSION(80);

        final double fullMetres;

        Rank(double fullMetres) {
            this.fullMetres = fullMetres;
        }
    }

    public enum Fate {
        FULL,
        CHEAP,
        TOO_FAR,
        MERGED,
        REPLACED,
        OVER_BUDGET
    }

    public final Rank rank;
    public final Vector3d position;
    public final Vector3d normal = new Vector3d();
    public final double radius;
    public final int colour;
    public Fate fate = Fate.FULL;

    /** How many contacts this one stands for. */
    public int weight = 1;

    double distance;

    public Contact(Rank rank, double x, double y, double z, double radius, int colour) {
        this.rank = rank;
        this.radius = radius;
        this.colour = colour;
        position = new Vector3d(x, y, z);
    }
}
