package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import java.util.List;

/** A convex solid. A box is swept against it by pushing each plane out by the box, and tracing the box's centre. */
public final class Brush {
    /** Differences this small are rounding error, not movement into a plane. */
    private static final double NOISE = 1e-9;

    public final List<Face> faces;
    public final Bounds bounds;
    public final Texture.Contents contents;
    /** Normal and distance of each side, and then of each bevel. */
    private final double[] planes;

    Brush(List<Face> faces, Bounds bounds, Texture.Contents contents, double[] planes) {
        this.faces = faces;
        this.bounds = bounds;
        this.contents = contents;
        this.planes = planes;
    }

    /** Whether nothing behind it can be seen. One face of glass, grate or sky is enough to doubt it. A patch has no back. */
    public boolean isOpaque() {
        for (Face face : faces) {
            if (face.material() == Material.GLASS
                    || face.material() == Material.GRATE
                    || face.material() == Material.SKY
                    || face.plane().texture() == Texture.FACET_EDGE) {
                return false;
            }
        }
        return contents == Texture.Contents.SOLID && isDrawn();
    }

    boolean isDrawn() {
        boolean drawn = false;
        for (Face face : faces) {
            drawn |= face.plane().texture().visible;
        }
        return drawn;
    }

    void sweep(Move move, Trace trace) {
        double enter = -Double.MAX_VALUE;
        double leave = Double.MAX_VALUE;
        double lastTouch = -1;
        double stop = 0;
        int struck = -1;
        for (int i = 0; i < planes.length; i += 4) {
            double gap = gapAtStart(i, move);
            double closing = closing(i, move);
            if (gap >= -NOISE) {
                if (closing <= NOISE || gap - closing >= Geometry.SKIN) {
                    return;
                }
                double atSkin = (gap - Geometry.SKIN) / closing;
                enter = Numbers.max(enter, atSkin);
                // The plane that is struck is the last that the box itself would reach. Judging by the skin would
                // pick the buried side of the next floor brush, and snag the box on the seam.
                if (gap / closing > lastTouch || struck < 0) {
                    lastTouch = gap / closing;
                    stop = atSkin;
                    struck = i;
                }
            } else if (closing < 0) {
                leave = Numbers.min(leave, (gap - Geometry.SKIN) / closing);
            }
        }
        if (struck < 0) {
            trace.startedInside = true;
            if (overlaps(move.x + move.dx, move.y + move.dy, move.z + move.dz, move.halfWidth, move.halfHeight)) {
                report(0, nearestPlane(move), trace);
            }
        } else if (enter < leave) {
            report(Numbers.max(stop, 0), struck, trace);
        }
    }

    void ray(Move move, Trace trace) {
        double enter = -1;
        double leave = 1;
        int struck = -1;
        for (int i = 0; i < faces.size() * 4; i += 4) {
            double gap = gapAtStart(i, move);
            double closing = closing(i, move);
            if (gap > 0 || (gap == 0 && closing != 0)) {
                if (gap >= closing) {
                    return;
                }
                if (gap / closing > enter) {
                    enter = gap / closing;
                    struck = i;
                }
            } else if (closing < 0) {
                leave = Numbers.min(leave, gap / closing);
            }
        }
        if (struck < 0) {
            trace.startedInside = true;
            report(0, nearestPlane(move), trace);
        } else if (enter <= leave && enter < trace.fraction) {
            trace.metSky = faces.get(struck / 4).material() == Material.SKY;
            report(enter, struck, trace);
        }
    }

    boolean overlaps(double x, double y, double z, double halfWidth, double halfHeight) {
        for (int i = 0; i < planes.length; i += 4) {
            if (gap(i, x, y, z, halfWidth, halfHeight) >= -NOISE) {
                return false;
            }
        }
        return true;
    }

    /** The same for any order of the faces. */
    int hash() {
        int sum = contents.ordinal();
        for (int i = 0; i < faces.size() * 4; i += 4) {
            int hash = 0;
            for (int part = 0; part < 4; part++) {
                hash = Hashes.mix(hash, Numbers.round(planes[i + part] * 65_536));
            }
            sum += hash;
        }
        return Hashes.mix(0, sum);
    }

    private double gap(int i, double x, double y, double z, double halfWidth, double halfHeight) {
        double reach =
                (Math.abs(planes[i]) + Math.abs(planes[i + 2])) * halfWidth + Math.abs(planes[i + 1]) * halfHeight;
        return planes[i] * x + planes[i + 1] * y + planes[i + 2] * z - planes[i + 3] - reach;
    }

    private double gapAtStart(int i, Move move) {
        return gap(i, move.x, move.y, move.z, move.halfWidth, move.halfHeight);
    }

    /** How much of the gap the whole move would close. */
    private double closing(int i, Move move) {
        return -(planes[i] * move.dx + planes[i + 1] * move.dy + planes[i + 2] * move.dz);
    }

    private int nearestPlane(Move move) {
        int nearest = 0;
        for (int i = 4; i < planes.length; i += 4) {
            if (gapAtStart(i, move) > gapAtStart(nearest, move)) {
                nearest = i;
            }
        }
        return nearest;
    }

    private void report(double fraction, int plane, Trace trace) {
        if (fraction < trace.fraction) {
            trace.fraction = fraction;
            trace.normal.set(planes[plane], planes[plane + 1], planes[plane + 2]);
        }
    }
}
