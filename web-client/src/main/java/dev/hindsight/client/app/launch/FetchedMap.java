package dev.hindsight.client.app.launch;

import dev.hindsight.level.Level;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The shipped map that a room has named. It is null until the file has come; a failure ends the match with a notice. */
final class FetchedMap implements Function<String, @Nullable Level> {
    private final MapLoader maps;
    private String wanted = "";
    private @Nullable Level level;

    FetchedMap(MapLoader maps) {
        this.maps = maps;
    }

    @Override
    public @Nullable Level apply(String name) {
        if (!name.equals(wanted)) {
            wanted = name;
            level = null;
            maps.fetch(name, fetched -> level = name.equals(wanted) ? fetched : level);
        }
        return level;
    }
}
