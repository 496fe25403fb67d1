package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bounding volume hierarchy with one brush in each leaf. Nodes lie in depth-first order and each knows where its
 * subtree ends, so a query is one forward pass with no stack.
 */
final class BrushTree {
    /** Below this depth a lopsided map is split by count, which bounds the recursion. */
    private static final int DEEPEST_SPLIT_BY_PLACE = 32;

    /** A smaller tree is walked as quickly as a list. */
    private static final int FEWEST_BRUSHES_FOR_GRID = 8;

    private final Brush[] brushes;
    private final double[] boxes;
    private final int[] subtreeEnd;
    /** The index of a leaf's brush, or -1 for a branch. */
    private final int[] brushOf;

    private final @Nullable LeafGrid grid;

    BrushTree(List<Brush> list) {
        brushes = list.toArray(new Brush[0]);
        int nodes = Math.max(0, brushes.length * 2 - 1);
        boxes = new double[nodes * 6];
        subtreeEnd = new int[nodes];
        brushOf = new int[nodes];
        if (nodes > 0) {
            build(0, 0, brushes.length, 0);
        }
        int[] leafNodes = new int[brushes.length];
        for (int node = 0; node < nodes; node++) {
            if (brushOf[node] >= 0) {
                leafNodes[brushOf[node]] = node;
            }
        }
        grid = brushes.length < FEWEST_BRUSHES_FOR_GRID ? null : new LeafGrid(boxes, leafNodes);
    }

    /** Where a query has got to. */
    static final class Walk {
        /** The next node; or for a short move, the next place in the grid's lists. */
        private int at;

        /** Where a short move's list ends; -1 for a walk of the whole tree. */
        private int listEnd;

        // A padded box. For a short move, it holds the whole move and stands still.
        private double x;
        private double y;
        private double z;
        private double padX;
        private double padY;
        private double padZ;

        private double perX;
        private double perY;
        private double perZ;
    }

    void begin(Walk walk, Move move) {
        double padWidth = move.halfWidth + 2 * Geometry.SKIN;
        double padHeight = move.halfHeight + 2 * Geometry.SKIN;
        if (grid != null && Numbers.max(Math.abs(move.dx), Math.abs(move.dz)) + padWidth < LeafGrid.REACH) {
            int square = grid.squareAt(move.x, move.z);
            walk.at = grid.starts[square];
            walk.listEnd = grid.starts[square + 1];
            walk.x = move.x + move.dx / 2;
            walk.y = move.y + move.dy / 2;
            walk.z = move.z + move.dz / 2;
            walk.padX = padWidth + Math.abs(move.dx) / 2;
            walk.padY = padHeight + Math.abs(move.dy) / 2;
            walk.padZ = padWidth + Math.abs(move.dz) / 2;
        } else {
            walk.at = 0;
            walk.listEnd = -1;
            walk.x = move.x;
            walk.y = move.y;
            walk.z = move.z;
            walk.padX = padWidth;
            walk.padY = padHeight;
            walk.padZ = padWidth;
            walk.perX = inverse(move.dx);
            walk.perY = inverse(move.dy);
            walk.perZ = inverse(move.dz);
        }
    }

    private static double inverse(double move) {
        return Math.abs(move) < 1e-12 ? 1e12 : 1 / move;
    }

    /** The next brush whose bounds the moving box may meet by {@code fraction} of its way, or null after the last. */
    @Nullable
    Brush next(Walk walk, double fraction) {
        return grid != null && walk.listEnd >= 0 ? nextInList(grid.leaves, walk) : nextInTree(walk, fraction);
    }

    private @Nullable Brush nextInList(int[] leaves, Walk walk) {
        while (walk.at < walk.listEnd) {
            int leaf = leaves[walk.at++];
            double gapX = gap(leaf * 6, walk.x, walk.padX);
            double gapY = gap(leaf * 6 + 1, walk.y, walk.padY);
            double gapZ = gap(leaf * 6 + 2, walk.z, walk.padZ);
            // A sum takes one branch, and a processor cannot guess which axis will separate two boxes.
            if (gapX + gapY + gapZ == 0) {
                return brushes[brushOf[leaf]];
            }
        }
        return null;
    }

    /** Between a node's box and a padded point, on the axis of this lower side. It is 0 where they overlap. */
    private double gap(int side, double point, double pad) {
        double signed =
                Math.abs((boxes[side] + boxes[side + 3]) / 2 - point) - (boxes[side + 3] - boxes[side]) / 2 - pad;
        return (signed + Math.abs(signed)) / 2;
    }

    private @Nullable Brush nextInTree(Walk walk, double fraction) {
        int node = walk.at;
        while (node < brushOf.length) {
            if (!meets(node * 6, walk, fraction)) {
                node = subtreeEnd[node];
            } else if (brushOf[node] < 0) {
                node++;
            } else {
                walk.at = node + 1;
                return brushes[brushOf[node]];
            }
        }
        walk.at = node;
        return null;
    }

    private boolean meets(int box, Walk walk, double fraction) {
        double low = (boxes[box] - walk.padX - walk.x) * walk.perX;
        double high = (boxes[box + 3] + walk.padX - walk.x) * walk.perX;
        double enter = Numbers.max(0, walk.perX < 0 ? high : low);
        double leave = Numbers.min(fraction, walk.perX < 0 ? low : high);
        if (enter > leave) {
            return false;
        }
        low = (boxes[box + 2] - walk.padZ - walk.z) * walk.perZ;
        high = (boxes[box + 5] + walk.padZ - walk.z) * walk.perZ;
        enter = Numbers.max(enter, walk.perZ < 0 ? high : low);
        leave = Numbers.min(leave, walk.perZ < 0 ? low : high);
        if (enter > leave) {
            return false;
        }
        low = (boxes[box + 1] - walk.padY - walk.y) * walk.perY;
        high = (boxes[box + 4] + walk.padY - walk.y) * walk.perY;
        return Numbers.max(enter, walk.perY < 0 ? high : low) <= Numbers.min(leave, walk.perY < 0 ? low : high);
    }

    private void build(int node, int from, int to, int depth) {
        subtreeEnd[node] = node + (to - from) * 2 - 1;
        if (to - from == 1) {
            brushOf[node] = from;
            for (int axis = 0; axis < 3; axis++) {
                boxes[node * 6 + axis] = brushes[from].bounds.min(axis);
                boxes[node * 6 + 3 + axis] = brushes[from].bounds.max(axis);
            }
            return;
        }
        int middle = depth < DEEPEST_SPLIT_BY_PLACE ? partition(from, to) : from;
        if (middle == from || middle == to) {
            middle = (from + to) / 2;
        }
        int left = node + 1;
        int right = node + (middle - from) * 2;
        brushOf[node] = -1;
        build(left, from, middle, depth + 1);
        build(right, middle, to, depth + 1);
        for (int axis = 0; axis < 3; axis++) {
            boxes[node * 6 + axis] = Numbers.min(boxes[left * 6 + axis], boxes[right * 6 + axis]);
            boxes[node * 6 + 3 + axis] = Numbers.max(boxes[left * 6 + 3 + axis], boxes[right * 6 + 3 + axis]);
        }
    }

    /** Splits brushes at the middle of the axis on which their centres spread the most. */
    private int partition(int from, int to) {
        int widestAxis = 0;
        double widest = -1;
        double split = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.MAX_VALUE;
            double high = -Double.MAX_VALUE;
            for (int i = from; i < to; i++) {
                low = Numbers.min(low, centre(i, axis));
                high = Numbers.max(high, centre(i, axis));
            }
            if (high - low > widest) {
                widest = high - low;
                widestAxis = axis;
                split = (low + high) / 2;
            }
        }
        int middle = from;
        for (int i = from; i < to; i++) {
            if (centre(i, widestAxis) < split) {
                Brush lower = brushes[i];
                brushes[i] = brushes[middle];
                brushes[middle++] = lower;
            }
        }
        return middle;
    }

    private double centre(int brush, int axis) {
        return (brushes[brush].bounds.min(axis) + brushes[brush].bounds.max(axis)) / 2;
    }
}
