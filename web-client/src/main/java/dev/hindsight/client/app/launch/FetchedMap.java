package dev.hindsight.client.app.launch;

import dev.hindsight.level.Level;
import dev.hindsight.room.client.ShippedMapSource;
import org.jspecify.annotations.Nullable;

/** Fetches the shipped map that a room has named, as a file beside the page. */
final class FetchedMap implements ShippedMapSource {
    private final MapLoader maps;
    private String wanted = "";
    private @Nullable Level level;
    private boolean failed;

    FetchedMap(MapLoader maps) {
        this.maps = maps;
    }

    @Override
    public @Nullable Level find(String name) {
        if (!name.equals(wanted)) {
            wanted = name;
            level = null;
            failed = false;
            maps.tryToFetch(name, fetched -> {
                if (name.equals(wanted)) {
                    level = fetched;
                    failed = fetched == null;
                }
            });
        }
        return level;
    }

    @Override
    public boolean hasFailed() {
        return failed;
    }
}
