package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.Attributes;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.LocalTask;
import dev.hindsight.client.connection.PageConnection;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.level.Level;
import dev.hindsight.level.ShippedMaps;
import dev.hindsight.range.PracticeRange;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.Objects;
import org.teavm.jso.typedarrays.Int8Array;

/** Starts matches that run in the page. */
public final class Practice {
    private static final int FEWEST_BOTS = 3;

    private final GameElement element;
    private final LoadingScreen loading;
    private final MapLoader maps;

    Practice(GameElement element, LoadingScreen loading, MapLoader maps) {
        this.element = element;
        this.loading = loading;
        this.maps = maps;
    }

    /** The task that starts a match with these settings. */
    public static LocalTask taskFor(RoomSettings settings) {
        return LocalTask.of(
                LocalTask.PRACTICE,
                Int8Array.copyFromJavaArray(Request.of(settings).toBytes()));
    }

    void start(LocalTask task) {
        switch (task.getKind()) {
            case LocalTask.PRACTICE -> start(settingsOf(task));
            case LocalTask.RANGE -> startRange();
            default -> startAsAttributesSay();
        }
    }

    private static RoomSettings settingsOf(LocalTask task) {
        BitReader in = new BitReader().reset(task.getSettings().copyToJavaArray());
        MessageKind.read(in);
        return Objects.requireNonNull(Request.read(in, Modes.STANDARD).settings());
    }

    private void startAsAttributesSay() {
        Attributes attributes = element.attributes;
        String map = attributes.text("map");
        Mode mode = Modes.STANDARD.byId(attributes.text("mode"));
        if (!attributes.text("room").isEmpty()) {
            loading.fail("No such room", "A room's code needs a server, and this page has none.");
        } else if (mode == null && !attributes.text("mode").isEmpty()) {
            loading.fail("No such mode", "The mode must be " + Modes.STANDARD.inWords() + ".");
        } else {
            int bots = (int) attributes.number("bots", 0, Ids.SEATS, Ids.SEATS);
            Mode wanted = mode != null ? mode : usualModeOf(map);
            start(RoomSettings.of(map.isEmpty() ? wanted.usualMap() : map, wanted)
                    .withBots(bots));
        }
    }

    private void start(RoomSettings settings) {
        loading.begin("Loading", "Setting up " + settings.map() + "…");
        maps.fetch(settings.map(), level -> start(level, settings));
    }

    private void startRange() {
        loading.begin("Loading", "Setting up the practice range…");
        maps.fetch(
                PracticeRange.SETTINGS.map(),
                level -> loading.enter(
                        PageConnection.toRange(level, element.hello(false), element.attributes.conditions()),
                        () -> {}));
    }

    /** Takes the mode and the number of bots from what the level holds. */
    void startOn(Level level) {
        Mode mode = Modes.STANDARD.playableOn(level).first();
        int bots = Numbers.clamp(level.spawns().size(), FEWEST_BOTS, Ids.SEATS);
        start(level, RoomSettings.of(level.name(), mode).withBots(bots));
    }

    private void start(Level level, RoomSettings settings) {
        if (settings.mode().canPlayOn(level)) {
            Hello hello = element.hello(element.attributes.has("spectate"));
            loading.enter(PageConnection.toMatch(level, settings, hello, element.attributes.conditions()), () -> {});
        } else {
            loading.fail(
                    "That map will not do",
                    level.name() + " has no " + settings.mode().rules().missingFrom(level) + ", which "
                            + settings.mode().id() + " needs.");
        }
    }

    private static Mode usualModeOf(String map) {
        return ShippedMaps.NAMES.contains(map)
                ? Modes.STANDARD.playableOnShipped(map).first()
                : Modes.STANDARD.first();
    }
}
