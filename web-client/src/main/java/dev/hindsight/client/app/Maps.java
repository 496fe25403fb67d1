package dev.hindsight.client.app;

import java.util.List;
import dev.hindsight.game.match.Mode;
/** The maps that ship with the page. */
public final class Maps {
    static final List<String> SHIPPED = List.of("foundry", "arena");

    private Maps() {}

    public static String usualFor(Mode mode) {
        return SHIPPED.get(mode == Mode.PAYLOAD ? 0 : 1);
    }
}
