package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Leaves out faces that are buried in other brushes, and trims those that share a plane with another brush's face, which
 * would flicker. A face that is only partly buried stays whole: cutting it would add triangles and cracks.
 */
final class VisibleFaces {
    /** Bounds on the work for one face. Past them it is drawn as it stands. */
    private static final int MOST_NEIGHBOURS = 96;

    private static final int MOST_PIECES = 32;

    private VisibleFaces() {}

    static List<Face> of(List<Brush> brushes, BrushTree tree) {
        List<Face> visible = new ArrayList<>();
        BrushTree.Walk walk = new BrushTree.Walk();
        for (Brush brush : brushes) {
            if (brush.contents != Texture.Contents.CLIP) {
                for (Face face : brush.faces) {
                    if (face.plane().texture().visible) {
                        addVisiblePart(brush, face, tree, walk, visible);
                    }
                }
            }
        }
        return visible;
    }

    private static void addVisiblePart(
            Brush owner, Face face, BrushTree tree, BrushTree.Walk walk, List<Face> visible) {
        Bounds box = Bounds.around(face.vertices());
        Spot base = box.baseCentre();
        double halfHeight = (box.maxY() - box.minY()) / 2;
        double halfWidth = Numbers.max(box.maxX() - box.minX(), box.maxZ() - box.minZ()) / 2;
        tree.begin(walk, new Move().set(base.x(), base.y() + halfHeight, base.z(), 0, 0, 0, halfWidth, halfHeight));
        List<double[]> exposed = Collections.singletonList(face.vertices());
        List<double[]> drawn = exposed;
        Brush other;
        for (int seen = 0; seen < MOST_NEIGHBOURS && (other = tree.next(walk, 1)) != null; seen++) {
            if (other == owner || other.contents != owner.contents || isGlass(other) || !other.isDrawn()) {
                continue;
            }
            Face rival = faceOn(face.plane(), other);
            if (rival == null) {
                exposed = without(exposed, other);
            } else if (rival.plane().line() > face.plane().line()
                    && rival.plane().texture().visible) {
                // As in Quake, the later brush wins.
                exposed = without(exposed, other);
                drawn = without(drawn, other);
            }
        }
        if (!exposed.isEmpty()) {
            for (double[] piece : drawn) {
                visible.add(new Face(piece, face.plane()));
            }
        }
    }

    private static boolean isGlass(Brush brush) {
        return brush.faces.get(0).material() == Material.GLASS;
    }

    private static @Nullable Face faceOn(Plane plane, Brush brush) {
        for (Face face : brush.faces) {
            if (face.plane().coincidesWith(plane)) {
                return face;
            }
        }
        return null;
    }

    private static List<double[]> without(List<double[]> pieces, Brush brush) {
        List<double[]> outside = new ArrayList<>();
        for (double[] piece : pieces) {
            int before = outside.size();
            double[] inside = piece;
            for (int i = 0; i < brush.faces.size() && inside.length > 0; i++) {
                Plane side = brush.faces.get(i).plane();
                if (!Polygons.isBehind(inside, side)) {
                    outside.add(Polygons.behind(inside, side.flipped()));
                    inside = Polygons.behind(inside, side);
                }
            }
            if (inside.length == 0) {
                while (outside.size() > before) {
                    outside.remove(outside.size() - 1);
                }
                outside.add(piece);
            }
        }
        return outside.size() > MOST_PIECES ? pieces : outside;
    }
}
