package dev.hindsight.client.app;

import dev.hindsight.game.match.Mode;
import java.util.List;

/** The maps that ship with the page. */
public final class Maps {
    static final List<String> SHIPPED = List.of("foundry", "arena");

    private Maps() {}

    public static String usualFor(Mode mode) {
        return SHIPPED.get(mode == Mode.PAYLOAD ? 0 : 1);
    }
}
