package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.Warnings;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * A curved surface of Quake 3: a grid of quadratic Bezier spans, each of three control points by three. It is cut into flat
 * cells, and those become thin brushes, so that it is drawn, walked on and shot like any wall.
 */
public final class Patch {
    /** How far a cell may lie from the true curve, until a span has {@link #MOST_STEPS}. */
    private static final double TOLERANCE = 3 / Spot.UNITS_PER_METRE;

    private static final int MOST_STEPS = 8;

    private final int line;
    private final Texture texture;
    private final Spot[][] controls;
    /** The cells of each span, from row to row and along a row. Neighbours share them, so the surface has no cracks. */
    private final int[] stepsAcross;

    private final int[] stepsAlong;

    /** The grid has an odd number of rows and of columns. */
    public Patch(int line, Texture texture, Spot[][] controls) {
        this.line = line;
        this.texture = texture;
        this.controls = controls;
        stepsAcross = stepsOf(transposed(controls));
        stepsAlong = stepsOf(controls);
    }

    public int cellCount() {
        return sum(stepsAcross) * sum(stepsAlong);
    }

    public List<Brush> facets(Warnings warnings) {
        Texture front = Guesses.settle(texture, line, warnings);
        Spot[][] points = transposed(curved(transposed(curved(controls, stepsAlong)), stepsAcross));
        Facets facets = new Facets(front, line);
        for (int row = 1; row < points.length; row++) {
            for (int at = 1; at < points[row].length; at++) {
                facets.addCell(points[row - 1][at - 1], points[row - 1][at], points[row][at], points[row][at - 1]);
            }
        }
        if (facets.brushes.isEmpty()) {
            warnings.add(line, "patch has no area and is left out; delete it or redraw it");
        }
        return facets.brushes;
    }

    /** A span that is cut into n steps strays from them by its bend over n squared. */
    private static int[] stepsOf(Spot[][] rows) {
        int[] steps = new int[rows[0].length / 2];
        for (int span = 0; span < steps.length; span++) {
            int at = 2 * span;
            double bend = 0;
            for (int row = 0; row < rows.length; row++) {
                Spot[] points = rows[row];
                bend = Numbers.max(bend, points[at + 1].distanceTo(between(points[at], points[at + 2], 0.5)) / 2);
                if (row >= 2 && row % 2 == 0) {
                    bend = Numbers.max(
                            bend, twist(rows[row - 2][at], rows[row - 2][at + 2], points[at + 2], points[at]));
                }
            }
            steps[span] = Numbers.clamp(Numbers.ceil(Math.sqrt(bend / TOLERANCE)), 1, MOST_STEPS);
        }
        return steps;
    }

    /** Half the gap between the diagonals of four corners. A saddle is curved even where all its lines are straight. */
    private static double twist(Spot a, Spot b, Spot c, Spot d) {
        Vector3d normal = a.to(c).cross(b.to(d));
        double length = Numbers.length(normal.x, normal.y, normal.z);
        return length < 1e-9 ? 0 : Math.abs(normal.dot(a.to(b))) / length / 2;
    }

    /** Replaces the control points of each row with points on its curve. */
    private static Spot[][] curved(Spot[][] rows, int[] steps) {
        Spot[][] curves = new Spot[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            Spot[] points = rows[row];
            List<Spot> curve = new ArrayList<>();
            for (int span = 0; span < steps.length; span++) {
                for (int step = 0; step < steps[span]; step++) {
                    double fraction = step / (double) steps[span];
                    curve.add(between(
                            between(points[2 * span], points[2 * span + 1], fraction),
                            between(points[2 * span + 1], points[2 * span + 2], fraction),
                            fraction));
                }
            }
            curve.add(points[points.length - 1]);
            curves[row] = curve.toArray(new Spot[0]);
        }
        return curves;
    }

    private static Spot between(Spot from, Spot to, double fraction) {
        Vector3d point = from.towards(to, fraction, new Vector3d());
        return new Spot(point.x, point.y, point.z);
    }

    private static Spot[][] transposed(Spot[][] rows) {
        Spot[][] columns = new Spot[rows[0].length][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int column = 0; column < columns.length; column++) {
                columns[column][row] = rows[row][column];
            }
        }
        return columns;
    }

    private static int sum(int[] numbers) {
        int sum = 0;
        for (int number : numbers) {
            sum += number;
        }
        return sum;
    }
}
