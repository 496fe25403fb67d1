package dev.hindsight.client.scene;

import dev.hindsight.level.Gate;
import dev.hindsight.level.Level;
import dev.hindsight.level.Mover;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * A level as triangles, in three runs: the fixed world, the moving pieces, and what can be seen through. A vertex is
 * position and piece; normal and material; place in its face and the face's size; texture and lightmap coordinates; tint.
 */
public final class LevelMesh {
    public static final int VERTEX_FLOATS = 20;

    public final Level level;
    public final Lightmap lightmap;
    public final float[] vertices;
    public final int fixedCount;
    public final int movingCount;
    public final int translucentCount;
    private int length;

    public LevelMesh(Level level) {
        this.level = level;
        List<Chart> charts = chartsOf(level);
        lightmap = new Lightmap(level, charts);
        int corners = 0;
        for (Chart chart : charts) {
            corners += 3 * (chart.corners() - 2);
        }
        vertices = new float[corners * VERTEX_FLOATS];
        fixedCount = addRun(charts, chart -> !isTranslucent(chart) && chart.piece == 0);
        movingCount = addRun(charts, chart -> !isTranslucent(chart) && chart.piece != 0);
        translucentCount = addRun(charts, LevelMesh::isTranslucent);
    }

    private static List<Chart> chartsOf(Level level) {
        List<Chart> charts = new ArrayList<>();
        addCharts(level.geometry().faces(), 0, charts);
        addCharts(level.decor(), 0, charts);
        int piece = 1;
        for (Mover mover : level.movers()) {
            addCharts(mover.geometry().faces(), piece++, charts);
        }
        for (Gate gate : level.gates()) {
            addCharts(gate.geometry().faces(), piece++, charts);
        }
        return charts;
    }

    private static void addCharts(List<Face> faces, int piece, List<Chart> charts) {
        for (Face face : faces) {
            if (face.material() != Material.SKY) {
                charts.add(new Chart(face, piece));
            }
        }
    }

    private static boolean isTranslucent(Chart chart) {
        Material material = chart.face.material();
        return material == Material.GLASS || material == Material.WATER || material == Material.SLIME;
    }

    private int addRun(List<Chart> charts, Predicate<Chart> belongs) {
        int start = length;
        for (Chart chart : charts) {
            if (belongs.test(chart)) {
                for (int corner = 2; corner < chart.corners(); corner++) {
                    addVertex(chart, 0);
                    addVertex(chart, corner - 1);
                    addVertex(chart, corner);
                }
            }
        }
        return (length - start) / VERTEX_FLOATS;
    }

    private void addVertex(Chart chart, int corner) {
        double[] corners = chart.face.vertices();
        double u = chart.along(chart.right, corner);
        double v = chart.along(chart.up, corner);
        double column = chart.column + 0.5 + (u - chart.left) / Math.max(chart.width, 1e-6) * (chart.columns - 1);
        double row = chart.row + 0.5 + (v - chart.bottom) / Math.max(chart.height, 1e-6) * (chart.rows - 1);
        add(corners[3 * corner], corners[3 * corner + 1], corners[3 * corner + 2], chart.piece);
        add(
                chart.normal.x,
                chart.normal.y,
                chart.normal.z,
                chart.face.material().ordinal());
        add(u - chart.left, v - chart.bottom, chart.width, chart.height);
        add(u, v, column / Lightmap.WIDTH, row / lightmap.height);
        add(chart.face.tint(), 0, 0, 0);
    }

    private void add(double x, double y, double z, double w) {
        vertices[length++] = (float) x;
        vertices[length++] = (float) y;
        vertices[length++] = (float) z;
        vertices[length++] = (float) w;
    }
}
