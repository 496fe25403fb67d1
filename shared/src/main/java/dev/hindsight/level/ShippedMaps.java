package dev.hindsight.level;

import java.util.List;

/** The maps that come with the game, in the JAR and beside the page. */
public final class ShippedMaps {
    public static final List<String> NAMES = List.of("foundry", "arena");

    private ShippedMaps() {}
}
