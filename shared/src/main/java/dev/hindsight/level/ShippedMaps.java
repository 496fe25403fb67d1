package dev.hindsight.level;

import java.util.List;
import java.util.Map;

/** The maps that come with the game, in the JAR and beside the page. */
public final class ShippedMaps {
    public static final List<String> NAMES = List.of("foundry", "arena", "summit", "harbour");

    private static final Map<String, String> MODE_BY_MAP =
            Map.of("foundry", "payload", "harbour", "payload", "summit", "control");

    private ShippedMaps() {}

    /** Whether a map has the objective of the mode with this id. Menus ask before any map is loaded. */
    public static boolean isMadeFor(String map, String mode) {
        return mode.equals(MODE_BY_MAP.get(map));
    }
}
