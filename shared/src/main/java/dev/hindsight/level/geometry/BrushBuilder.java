package dev.hindsight.level.geometry;

import dev.hindsight.level.check.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Turns the planes of a brush into its faces, its bounds and its bevels. */
public final class BrushBuilder {
    /** Looking for a reversed face builds the brush once for each, so larger brushes go without. */
    private static final int MOST_FACES_TO_REVERSE = 16;

    private BrushBuilder() {}

    /** Gives null, with a warning, for planes that enclose no volume. */
    public static @Nullable Brush build(List<Plane> sides, int line, Warnings warnings) {
        List<Plane> distinct = withoutDuplicates(sides, warnings);
        List<Face> faces = facesOf(distinct);
        double[] corners = cornersOf(faces);
        String fault = faultOf(faces, corners);
        if (fault != null) {
            Plane reversed = warnings.isFull() ? null : reversedFace(distinct);
            if (reversed == null) {
                warnings.add(line, fault);
            } else {
                warnings.add(reversed.line(), "face points inward, so its brush is left out; swap two of its points");
            }
            return null;
        }
        Texture.Contents contents = Texture.Contents.SOLID;
        for (Face face : faces) {
            Texture.Contents own = face.plane().texture().contents;
            contents = own.compareTo(contents) > 0 ? own : contents;
        }
        Bounds bounds = Bounds.around(corners);
        return new Brush(faces, bounds, contents, withBevels(faces, corners, bounds));
    }

    /** An upright box, given by the centre of its base. */
    public static Brush box(Spot base, double halfWidth, double height, Texture texture) {
        List<Plane> sides = new ArrayList<>();
        for (int sign = 1; sign >= -1; sign -= 2) {
            sides.add(new Plane(0, sign, 0, sign * base.y() + (sign > 0 ? height : 0), texture, 0));
            sides.add(new Plane(sign, 0, 0, sign * base.x() + halfWidth, texture, 0));
            sides.add(new Plane(0, 0, sign, sign * base.z() + halfWidth, texture, 0));
        }
        return Objects.requireNonNull(build(sides, 0, new Warnings()));
    }

    private static List<Face> facesOf(List<Plane> sides) {
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < sides.size(); i++) {
            double[] polygon = Polygons.covering(sides.get(i));
            for (int other = 0; other < sides.size(); other++) {
                polygon = other == i ? polygon : Polygons.behind(polygon, sides.get(other));
            }
            if (polygon.length > 0) {
                faces.add(new Face(Polygons.tidied(polygon), sides.get(i)));
            }
        }
        return faces;
    }

    private static @Nullable String faultOf(List<Face> faces, double[] corners) {
        if (faces.size() < 4 || isFlat(faces, corners)) {
            return "brush has no volume and is left out; delete it or redraw it";
        }
        for (double coordinate : corners) {
            if (Math.abs(coordinate) > Polygons.HUGE * 0.7) {
                return "brush is open on one side and is left out; add the missing face";
            }
        }
        return null;
    }

    /** The side that makes a whole brush when it is turned round, if there is one. */
    private static @Nullable Plane reversedFace(List<Plane> sides) {
        for (int i = 0; i < sides.size() && sides.size() <= MOST_FACES_TO_REVERSE; i++) {
            List<Plane> mended = new ArrayList<>(sides);
            mended.set(i, sides.get(i).flipped());
            List<Face> faces = facesOf(mended);
            if (faces.size() == sides.size() && faultOf(faces, cornersOf(faces)) == null) {
                return sides.get(i);
            }
        }
        return null;
    }

    private static List<Plane> withoutDuplicates(List<Plane> sides, Warnings warnings) {
        List<Plane> distinct = new ArrayList<>();
        for (Plane side : sides) {
            boolean seen = false;
            for (Plane earlier : distinct) {
                seen |= earlier.coincidesWith(side);
            }
            if (seen) {
                warnings.add(side.line(), "duplicate plane is left out; delete this face");
            } else {
                distinct.add(side);
            }
        }
        return distinct;
    }

    private static double[] cornersOf(List<Face> faces) {
        int size = 0;
        for (Face face : faces) {
            size += face.vertices().length;
        }
        double[] corners = new double[size];
        for (Face face : faces) {
            size -= face.vertices().length;
            System.arraycopy(face.vertices(), 0, corners, size, face.vertices().length);
        }
        return corners;
    }

    private static boolean isFlat(List<Face> faces, double[] corners) {
        for (Face face : faces) {
            if (Polygons.isBehind(corners, face.plane().flipped())) {
                return true;
            }
        }
        return false;
    }

    /**
     * Pushed out by a box, the sides of a wedge meet far beyond its sharp edge, and make an invisible wall. Bevels cut
     * that off: the planes of the bounds, and those that hold an edge and run along an axis.
     */
    private static double[] withBevels(List<Face> faces, double[] corners, Bounds bounds) {
        List<Plane> planes = new ArrayList<>();
        for (Face face : faces) {
            planes.add(face.plane());
        }
        Vector3d normal = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            addIfNew(planes, normal.zero().setComponent(axis, 1), bounds.max(axis));
            addIfNew(planes, normal.zero().setComponent(axis, -1), -bounds.min(axis));
        }
        if (planes.size() > 6 || faces.size() < 6) {
            for (Face face : faces) {
                for (int at = 0; at < face.vertices().length; at += 3) {
                    addEdgeBevels(planes, face.vertices(), at, corners, normal);
                }
            }
        }
        double[] packed = new double[planes.size() * 4];
        for (int i = 0; i < planes.size(); i++) {
            packed[i * 4] = planes.get(i).x();
            packed[i * 4 + 1] = planes.get(i).y();
            packed[i * 4 + 2] = planes.get(i).z();
            packed[i * 4 + 3] = planes.get(i).distance();
        }
        return packed;
    }

    /** Each edge is met once in each direction, which gives both signs of its bevels. */
    private static void addEdgeBevels(List<Plane> planes, double[] polygon, int at, double[] corners, Vector3d normal) {
        int next = (at + 3) % polygon.length;
        for (int axis = 0; axis < 3; axis++) {
            normal.zero()
                    .setComponent(axis, 1)
                    .cross(
                            polygon[next] - polygon[at],
                            polygon[next + 1] - polygon[at + 1],
                            polygon[next + 2] - polygon[at + 2]);
            if (normal.lengthSquared() > 1e-8) {
                normal.normalize();
                double distance = normal.x * polygon[at] + normal.y * polygon[at + 1] + normal.z * polygon[at + 2];
                if (Polygons.isBehind(corners, bevel(normal, distance))) {
                    addIfNew(planes, normal, distance);
                }
            }
        }
    }

    private static void addIfNew(List<Plane> planes, Vector3d normal, double distance) {
        for (Plane plane : planes) {
            if (plane.facesLike(normal.x, normal.y, normal.z)) {
                return;
            }
        }
        planes.add(bevel(normal, distance));
    }

    private static Plane bevel(Vector3d normal, double distance) {
        return new Plane(normal.x + 0.0, normal.y + 0.0, normal.z + 0.0, distance, Texture.PLAIN, 0);
    }
}
