package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import java.util.function.IntConsumer;

/**
 * Lists, for each square of the ground plan, the leaves of a {@link BrushTree} that lie near it, in the tree's order. A
 * walker's sweep is short, so it can skip the branches and try only these.
 */
final class LeafGrid {
    /** A query may use the list of the square that it starts in if it reaches no further than this. */
    static final double REACH = 1;

    private static final double LEAST_SQUARE_METRES = 2;

    /** Squares grow until the grid takes no more ints than this for each leaf, whatever the map's shape. */
    private static final int INTS_PER_LEAF = 64;

    final int[] leaves;

    /** Where each square's list starts, and then where the last one ends. */
    final int[] starts;

    private final double[] boxes;
    private double squareMetres = LEAST_SQUARE_METRES;
    private int columns;
    private int rows;

    /** The boxes are those of the tree's nodes, the root's first. */
    LeafGrid(double[] boxes, int[] leafNodes) {
        this.boxes = boxes;
        while (layOut(leafNodes) > INTS_PER_LEAF * leafNodes.length) {
            squareMetres *= 2;
        }
        starts = new int[columns * rows + 1];
        for (int leaf : leafNodes) {
            forSquaresNear(leaf, square -> starts[square]++);
        }
        for (int square = 1; square < starts.length; square++) {
            starts[square] += starts[square - 1];
        }
        // Each start is now its list's end, and filling the lists from the back moves it to the list's start.
        int[] lists = new int[starts[starts.length - 1]];
        for (int index = leafNodes.length - 1; index >= 0; index--) {
            int leaf = leafNodes[index];
            forSquaresNear(leaf, square -> lists[--starts[square]] = leaf);
        }
        leaves = lists;
    }

    /** A point outside the grid gets the nearest square, whose list holds all that is near that point. */
    int squareAt(double x, double z) {
        return row(z) * columns + column(x);
    }

    /** Returns how many ints the grid would take. */
    private double layOut(int[] leafNodes) {
        columns = 1 + Numbers.floor((boxes[3] - boxes[0]) / squareMetres);
        rows = 1 + Numbers.floor((boxes[5] - boxes[2]) / squareMetres);
        double ints = (double) columns * rows;
        for (int leaf : leafNodes) {
            int box = leaf * 6;
            ints += (column(boxes[box + 3] + REACH) - column(boxes[box] - REACH) + 1.0)
                    * (row(boxes[box + 5] + REACH) - row(boxes[box + 2] - REACH) + 1);
        }
        return ints;
    }

    private void forSquaresNear(int leaf, IntConsumer action) {
        int box = leaf * 6;
        for (int row = row(boxes[box + 2] - REACH); row <= row(boxes[box + 5] + REACH); row++) {
            for (int column = column(boxes[box] - REACH); column <= column(boxes[box + 3] + REACH); column++) {
                action.accept(row * columns + column);
            }
        }
    }

    private int column(double x) {
        return Numbers.clamp(Numbers.floor((x - boxes[0]) / squareMetres), 0, columns - 1);
    }

    private int row(double z) {
        return Numbers.clamp(Numbers.floor((z - boxes[2]) / squareMetres), 0, rows - 1);
    }
}
