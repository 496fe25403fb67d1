package dev.hindsight.level.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** TrenchBroom saves a layer or a group as a {@code func_group}, and its members name it by id. */
public final class Layers {
    /** Ends the search in a file whose groups contain each other. */
    private static final int DEEPEST_NESTING = 64;

    private Layers() {}

    /** Leaves out all that lies in a layer that is omitted from export. */
    public static List<MapEntity> exported(List<MapEntity> entities) {
        Map<String, MapEntity> containers = new HashMap<>();
        boolean defaultLayerOmitted = false;
        for (MapEntity entity : entities) {
            if (!entity.text("_tb_id").isEmpty()) {
                containers.put(entity.text("_tb_id"), entity);
            }
            defaultLayerOmitted |= entity.className().equals("worldspawn") && isOmitted(entity);
        }
        List<MapEntity> exported = new ArrayList<>();
        for (MapEntity entity : entities) {
            MapEntity outermost = outermost(entity, containers);
            boolean inCustomLayer = outermost.text("_tb_type").equals("_tb_layer");
            if (!isOmitted(outermost) && (inCustomLayer || !defaultLayerOmitted)) {
                exported.add(entity);
            }
        }
        return exported;
    }

    private static MapEntity outermost(MapEntity entity, Map<String, MapEntity> containers) {
        MapEntity outer = entity;
        for (int depth = 0; depth < DEEPEST_NESTING; depth++) {
            MapEntity parent =
                    containers.get(outer.text(outer.text("_tb_group").isEmpty() ? "_tb_layer" : "_tb_group"));
            if (parent == null) {
                break;
            }
            outer = parent;
        }
        return outer;
    }

    private static boolean isOmitted(MapEntity layer) {
        return layer.text("_tb_layer_omit_from_export").equals("1");
    }
}
