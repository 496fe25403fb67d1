package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.level.Level;
import dev.hindsight.level.ShippedMaps;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a shipped map's name, or any map's bytes, into a level. */
final class MapLoader {
    private final GameElement element;
    private final LoadingScreen loading;

    MapLoader(GameElement element, LoadingScreen loading) {
        this.element = element;
        this.loading = loading;
    }

    void fetch(String name, Consumer<Level> then) {
        String url = element.host.assetUrl(name + ".map");
        if (url == null) {
            loading.fail(
                    "No such map",
                    "There is no map called " + name + ". Try " + String.join(" or ", ShippedMaps.NAMES) + ".");
        } else {
            Transfers.get(url, MapLimits.FILE_BYTES, loading.unlessAbandoned((status, source) -> {
                if (status == Transfers.OK) {
                    parse(name, source, then);
                } else {
                    loading.failToFetch("The map", () -> {
                        loading.begin("Loading", "");
                        fetch(name, then);
                    });
                }
            }));
        }
    }

    /** For a map that the page can do without. A failure gives null, and shows nothing. */
    void tryToFetch(String name, Consumer<@Nullable Level> then) {
        Transfers.get(
                Objects.requireNonNull(element.host.assetUrl(name + ".map")),
                MapLimits.FILE_BYTES,
                loading.unlessAbandoned((status, source) -> {
                    try {
                        then.accept(status == Transfers.OK ? load(name, source) : null);
                    } catch (MapException notAMap) {
                        then.accept(null);
                    }
                }));
    }

    /** The level on screen serves again if it is the same, since its light is worked out already. */
    private Level load(String name, byte[] source) throws MapException {
        Level last = element.screen.level();
        return last != null && last.name().equals(name) && Arrays.equals(last.source(), source)
                ? last
                : Level.load(name, source);
    }

    void parse(String name, byte[] source, Consumer<Level> then) {
        try {
            then.accept(load(name, source));
        } catch (MapException fault) {
            loading.fail("That map does not load", fault.describe());
        }
    }
}
