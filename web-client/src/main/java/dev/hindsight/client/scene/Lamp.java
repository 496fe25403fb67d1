package dev.hindsight.client.scene;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Material;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Trace;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/** A point of baked light: a stretch of a glowing face, or a light entity of the map. */
record Lamp(double x, double y, double z, int colour, double power, double reach) {
    private static final double SPACING = 2.5;
    private static final int MAX_LAMPS = 1500;

    static List<Lamp> of(Level level, List<Chart> charts) {
        List<Lamp> lamps = new ArrayList<>();
        for (Chart chart : charts) {
            Material material = chart.face.material();
            if (chart.piece == 0
                    && (material == Material.GLOW || material == Material.LAVA)
                    && Math.min(chart.width, chart.height) > 0.07) {
                addAlong(chart, level, lamps);
            }
        }
        for (Spot spot : level.lamps()) {
            lamps.add(new Lamp(spot.x(), spot.y(), spot.z(), 0xffd9a8, 0.55, 8));
        }
        return lamps.subList(0, Math.min(lamps.size(), MAX_LAMPS));
    }

    private static void addAlong(Chart chart, Level level, List<Lamp> lamps) {
        int columns = Numbers.ceil(chart.width / SPACING);
        int rows = Numbers.ceil(chart.height / SPACING);
        double power = Math.min(0.9, 0.75 * Math.sqrt(chart.width * chart.height / (columns * rows)));
        Vector3d at = new Vector3d();
        Trace scratch = new Trace();
        for (int i = 0; i < columns * rows && lamps.size() < MAX_LAMPS; i++) {
            int row = i / columns;
            chart.point((i % columns + 0.5) * chart.width / columns, (row + 0.5) * chart.height / rows, 0.45, at);
            if (!level.geometry().overlaps(at.x, at.y, at.z, 0.01, 0.01, scratch)) {
                lamps.add(new Lamp(at.x, at.y, at.z, chart.face.tint(), power, 2.5 + 3 * power));
            }
        }
    }
}
