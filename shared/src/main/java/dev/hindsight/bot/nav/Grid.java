package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Bounds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The nodes of a level, found by the square metre that they lie in. */
final class Grid {
    /** Nodes of one square that are closer in height than this are the same floor. */
    static final double SAME_FLOOR = 0.9;

    final List<Node> nodes = new ArrayList<>();
    private final int firstX;
    private final int firstZ;
    private final int width;
    private final int depth;
    private final @Nullable Node[] cells;

    Grid(Bounds bounds) {
        firstX = cellOf(bounds.minX()) - 1;
        firstZ = cellOf(bounds.minZ()) - 1;
        width = cellOf(bounds.maxX()) + 2 - firstX;
        depth = cellOf(bounds.maxZ()) + 2 - firstZ;
        cells = new Node[width * depth];
    }

    /** The centres of squares are at whole metres. */
    static int cellOf(double metres) {
        return Numbers.round(metres);
    }

    @Nullable
    Node firstIn(int cellX, int cellZ) {
        int cell = indexOf(cellX, cellZ);
        return cell < 0 ? null : cells[cell];
    }

    @Nullable
    Node at(double x, double y, double z) {
        Node node = firstIn(cellOf(x), cellOf(z));
        while (node != null && Math.abs(node.y - y) > SAME_FLOOR) {
            node = node.nextInCell;
        }
        return node;
    }

    /** Null outside the level. */
    @Nullable
    Node add(double x, double y, double z) {
        int cell = indexOf(cellOf(x), cellOf(z));
        if (cell < 0) {
            return null;
        }
        Node node = new Node(nodes.size(), x, y, z);
        node.nextInCell = cells[cell];
        cells[cell] = node;
        nodes.add(node);
        return node;
    }

    private int indexOf(int cellX, int cellZ) {
        int column = cellX - firstX;
        int row = cellZ - firstZ;
        return column < 0 || column >= width || row < 0 || row >= depth ? -1 : row * width + column;
    }
}
