package dev.hindsight.level;

import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.format.MapEntity;
import java.util.List;

/** A map's time of day. It gives the direction toward the sun, which the shaders, the shadow maps and the culling share. */
public enum Daylight {
    AFTERNOON("afternoon", 0.52, 0.74, 0.4266),
    MORNING("morning", -0.36, 0.7, 0.6168),
    /** This sun stands across the map's x axis, so that on a map laid out along it neither side is dazzled. */
    DUSK("dusk", 0, 0.6, 0.8);

    private final String id;
    public final double sunX;
    public final double sunY;
    public final double sunZ;

    Daylight(String id, double sunX, double sunY, double sunZ) {
        this.id = id;
        this.sunX = sunX;
        this.sunY = sunY;
        this.sunZ = sunZ;
    }

    static Daylight of(List<MapEntity> entities, Warnings warnings) {
        for (MapEntity entity : entities) {
            String asked = entity.text("daylight");
            if (entity.className().equals("worldspawn") && !asked.isEmpty()) {
                for (Daylight daylight : values()) {
                    if (daylight.id.equals(asked)) {
                        return daylight;
                    }
                }
                warnings.add(entity.line, "daylight must be morning, afternoon or dusk; afternoon is used");
            }
        }
        return AFTERNOON;
    }
}
