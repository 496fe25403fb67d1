package dev.hindsight.client.app;

import dev.hindsight.client.browser.Transfers;
import dev.hindsight.level.Level;
import dev.hindsight.level.MapException;
import dev.hindsight.level.MapLimits;
import java.util.Arrays;
import java.util.function.Consumer;

/** Turns a shipped map's name, or any map's bytes, into a level. */
final class MapLoader {
    private final Shell shell;
    private final Journey journey;

    MapLoader(Shell shell, Journey journey) {
        this.shell = shell;
        this.journey = journey;
    }

    void fetch(String name, Consumer<Level> then) {
        String url = shell.host.assetUrl(name + ".map");
        if (url == null) {
            journey.fail(
                    "No such map",
                    "There is no map called " + name + ". Try " + String.join(" or ", Maps.SHIPPED) + ".");
        } else {
            Transfers.get(url, MapLimits.FILE_BYTES, journey.whenLoaded(name, source -> parse(name, source, then)));
        }
    }

    /** The level on screen serves again if it is the same, since its light is worked out already. */
    void parse(String name, byte[] source, Consumer<Level> then) {
        Level last = shell.screen.level();
        try {
            then.accept(
                    last != null && last.name().equals(name) && Arrays.equals(last.source(), source)
                            ? last
                            : Level.load(name, source));
        } catch (MapException fault) {
            journey.fail("That map does not load", fault.describe());
        }
    }
}
