package dev.hindsight.level.format;

import dev.hindsight.level.geometry.Plane;
import dev.hindsight.level.geometry.Texture;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The first release took the marks of other games for plain walls. A replay holds its map's text, and must show the map that was
 * played, so for one of that release this takes those marks off again.
 */
public final class FirstRules {
    private FirstRules() {}

    /** Changes the entities in place. */
    public static void applyTo(List<MapEntity> entities) {
        Map<Texture, Texture> plain = new HashMap<>();
        for (MapEntity entity : entities) {
            entity.keys.remove("notfree");
            entity.keys.remove("gametype");
            entity.keys.remove("skin");
            if (entity.isWorld()) {
                entity.keys.remove("spawnflags");
            } else if (entity.className().equals("func_water")
                    || entity.className().equals("misc_teleporter")) {
                entity.keys.put("classname", "info_null");
            }
            for (MapEntity.Sides brush : entity.brushes) {
                List<Plane> planes = brush.planes();
                for (int i = 0; i < planes.size(); i++) {
                    Plane plane = planes.get(i);
                    planes.set(i, plane.with(plain.computeIfAbsent(plane.texture(), Texture::byFirstRules)));
                }
            }
        }
    }
}
