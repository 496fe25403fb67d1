package dev.hindsight.client.scene;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Trace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/**
 * Ambient occlusion and the light of lamps, traced once when a level loads. Alpha is how open a point is; red, green and
 * blue are the square roots of half the light that reaches it. The texel grows with the level, so the cost is bounded.
 *
 * <p>Play starts at once on an evenly lit level. A quick first pass drafts the lamplight, and a second traces every texel.
 */
public final class Lightmap {
    public static final int WIDTH = 1024;
    private static final double FINEST_TEXEL = 0.4;
    private static final int TEXEL_BUDGET = 130_000;
    private static final double OCCLUSION_REACH = 2.2;
    private static final int RAYS = 6;
    private static final double LIFT = 0.04;
    private static final int PASSES = 2;
    private static final int DRAFT_TEXELS = 4;

    public final int height;
    public final byte[] texels;

    private final Geometry world;
    private final Trace trace = new Trace();
    private final Vector3d at = new Vector3d();
    private final Vector3d[] rays = new Vector3d[RAYS];
    private final List<Lamp> nearLamps = new ArrayList<>();
    private final double[] light = new double[3];
    private final List<Chart> charts;
    private final List<Lamp> lamps;
    private int nextChart;
    private int nextRow;
    private int nextColumn;
    private int passesDone;

    Lightmap(Level level, List<Chart> charts) {
        world = level.geometry();
        height = pack(charts);
        texels = new byte[4 * WIDTH * height];
        for (int i = 0; i < RAYS; i++) {
            rays[i] = new Vector3d();
        }
        this.charts = charts;
        passesDone = charts.isEmpty() ? PASSES : 0;
        lamps = Lamp.of(level, charts);
        for (int alpha = 3; alpha < texels.length; alpha += 4) {
            texels[alpha] = toByte(0.9);
        }
    }

    public boolean isBaked() {
        return passesDone == PASSES;
    }

    /** The texels are worth showing anew each time that this grows. */
    public int passesDone() {
        return passesDone;
    }

    /** Traces one sample. */
    public void bakeSample() {
        Chart chart = charts.get(nextChart);
        if (nextRow == 0 && nextColumn == 0) {
            findNearLamps(chart);
            if (passesDone > 0) {
                aimRays(chart);
            }
        }
        int step = passesDone > 0 ? 1 : nearLamps.isEmpty() ? WIDTH : DRAFT_TEXELS;
        if (passesDone > 0) {
            bakeTexel(chart, nextColumn, nextRow);
        } else if (!nearLamps.isEmpty()) {
            draftBlock(chart, Math.min(nextColumn + step, chart.columns), Math.min(nextRow + step, chart.rows));
        }
        nextColumn += step;
        if (nextColumn >= chart.columns) {
            nextColumn = 0;
            nextRow += step;
        }
        if (nextRow >= chart.rows) {
            nextRow = 0;
            nextChart = (nextChart + 1) % charts.size();
            passesDone += nextChart == 0 ? 1 : 0;
        }
    }

    /** Puts the charts on shelves, tallest first, and gives the rows used. */
    private static int pack(List<Chart> charts) {
        double area = 0;
        for (Chart chart : charts) {
            area += chart.width * chart.height;
        }
        double texel = Math.max(FINEST_TEXEL, Math.sqrt(area / TEXEL_BUDGET));
        for (Chart chart : charts) {
            chart.columns = Numbers.clamp(Numbers.round(chart.width / texel) + 1, 2, WIDTH);
            chart.rows = Numbers.clamp(Numbers.round(chart.height / texel) + 1, 2, WIDTH / 2);
        }
        List<Chart> tallestFirst = new ArrayList<>(charts);
        tallestFirst.sort((a, b) -> b.rows - a.rows);
        int column = WIDTH;
        int row = 0;
        int used = 0;
        for (Chart chart : tallestFirst) {
            if (column + chart.columns > WIDTH) {
                column = 0;
                row = used;
                used += chart.rows;
            }
            chart.column = column;
            chart.row = row;
            column += chart.columns;
        }
        return Math.max(used, 1);
    }

    /** Gives a block of texels the lamplight at its middle. */
    private void draftBlock(Chart chart, int endColumn, int endRow) {
        gatherLight(chart, (nextColumn + endColumn - 1) / 2.0, (nextRow + endRow - 1) / 2.0);
        for (int row = nextRow; row < endRow; row++) {
            for (int column = nextColumn; column < endColumn; column++) {
                storeLight(chart, column, row);
            }
        }
    }

    private void bakeTexel(Chart chart, int column, int row) {
        gatherLight(chart, column, row);
        texels[storeLight(chart, column, row) + 3] = toByte(chart.piece == 0 ? openness(chart.normal) : 1);
    }

    /** Returns where the texel starts. */
    private int storeLight(Chart chart, int column, int row) {
        int texel = 4 * ((chart.row + row) * WIDTH + chart.column + column);
        for (int channel = 0; channel < 3; channel++) {
            texels[texel + channel] = toByte(Math.sqrt(light[channel] / 2));
        }
        return texel;
    }

    /** Samples at the very edge would lie in the wall next to the face. */
    private static double inset(double index, int count, double length) {
        double margin = Math.min(LIFT, length / 2);
        return margin + (length - 2 * margin) * index / (count - 1);
    }

    private void aimRays(Chart chart) {
        for (int i = 0; i < RAYS; i++) {
            double around = (i + 0.25) * 2 * Math.PI / RAYS;
            rays[i].set(chart.normal)
                    .mul(0.55)
                    .fma(Math.cos(around), chart.right)
                    .fma(Math.sin(around), chart.up)
                    .normalize(OCCLUSION_REACH);
        }
    }

    private void findNearLamps(Chart chart) {
        nearLamps.clear();
        if (chart.piece != 0) {
            return;
        }
        chart.point(chart.width / 2, chart.height / 2, 0, at);
        for (Lamp lamp : lamps) {
            double dx = lamp.x() - at.x;
            double dy = lamp.y() - at.y;
            double dz = lamp.z() - at.z;
            double inFront = chart.normal.dot(dx, dy, dz);
            if (inFront > 0
                    && inFront < lamp.reach()
                    && Math.abs(chart.right.dot(dx, dy, dz)) < chart.width / 2 + lamp.reach()
                    && Math.abs(chart.up.dot(dx, dy, dz)) < chart.height / 2 + lamp.reach()) {
                nearLamps.add(lamp);
            }
        }
    }

    private double openness(Vector3d normal) {
        // Most points have nothing near them, and one box in front of the face says so.
        double half = OCCLUSION_REACH * 0.75;
        double off = half * (Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z));
        if (!world.overlaps(at.x + normal.x * off, at.y + normal.y * off, at.z + normal.z * off, half, half, trace)) {
            return 1;
        }
        double shut = 0;
        for (Vector3d ray : rays) {
            trace.reset();
            world.ray(at.x, at.y, at.z, ray.x, ray.y, ray.z, trace);
            if (trace.startedInside) {
                return 0.5;
            }
            shut += (1 - trace.fraction) * (1 - 0.5 * trace.fraction);
        }
        return Math.max(0.2, 1 - shut / RAYS);
    }

    private void gatherLight(Chart chart, double column, double row) {
        chart.point(inset(column, chart.columns, chart.width), inset(row, chart.rows, chart.height), LIFT, at);
        Vector3d normal = chart.normal;
        Arrays.fill(light, 0);
        for (int i = 0; i < nearLamps.size(); i++) {
            Lamp lamp = nearLamps.get(i);
            double dx = lamp.x() - at.x;
            double dy = lamp.y() - at.y;
            double dz = lamp.z() - at.z;
            double distance = Numbers.length(dx, dy, dz) + 0.01;
            double falloff = 1 - distance / lamp.reach();
            if (falloff < 0.05) {
                continue;
            }
            trace.reset();
            world.ray(at.x, at.y, at.z, dx, dy, dz, trace);
            if (trace.fraction > 0.98 || trace.startedInside) {
                double strength = lamp.power() * falloff * falloff * (0.55 + 0.45 * normal.dot(dx, dy, dz) / distance);
                for (int channel = 0; channel < 3; channel++) {
                    double tint = ((lamp.colour() >> (16 - 8 * channel)) & 255) / 255.0;
                    light[channel] += strength * tint * tint;
                }
            }
        }
    }

    private static byte toByte(double share) {
        return (byte) Numbers.round(255 * Numbers.clamp(share, 0, 1));
    }
}
