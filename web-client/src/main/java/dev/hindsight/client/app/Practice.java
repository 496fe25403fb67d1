package dev.hindsight.client.app;

import dev.hindsight.client.line.PageLine;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.match.Mode;
import dev.hindsight.level.Level;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;

/** Starts matches that run in the page. */
final class Practice {
    private static final int FEWEST_BOTS = 3;

    private final Shell shell;
    private final Journey journey;
    private final MapLoader maps;

    Practice(Shell shell, Journey journey, MapLoader maps) {
        this.shell = shell;
        this.journey = journey;
        this.maps = maps;
    }

    void startAsAttributesSay() {
        Attributes attributes = shell.attributes;
        String map = attributes.text("map");
        Mode mode = Mode.byId(attributes.text("mode"));
        if (!attributes.text("room").isEmpty()) {
            journey.fail("No such room", "A room's code needs a server, and this page has none.");
        } else if (mode == null && !attributes.text("mode").isEmpty()) {
            journey.fail("No such mode", "The mode must be payload or deathmatch.");
        } else {
            int bots = (int) attributes.number("bots", 0, Ids.SEATS, Ids.SEATS);
            Mode wanted =
                    mode != null ? mode : map.equals(Maps.usualFor(Mode.DEATHMATCH)) ? Mode.DEATHMATCH : Mode.PAYLOAD;
            start(RoomSettings.of(map.isEmpty() ? Maps.usualFor(wanted) : map, wanted)
                    .withBots(bots));
        }
    }

    void start(RoomSettings settings) {
        journey.depart("Loading", "Setting up " + settings.map() + "…");
        maps.fetch(settings.map(), level -> start(level, settings));
    }

    /** Takes the mode and the number of bots from what the level holds. */
    void startOn(Level level) {
        Mode mode = Mode.PAYLOAD.canPlayOn(level) ? Mode.PAYLOAD : Mode.DEATHMATCH;
        int bots = Numbers.clamp(level.spawns().size(), FEWEST_BOTS, Ids.SEATS);
        start(level, RoomSettings.of(level.name(), mode).withBots(bots));
    }

    private void start(Level level, RoomSettings settings) {
        if (settings.mode().canPlayOn(level)) {
            Hello hello = shell.hello(shell.attributes.has("spectate"));
            journey.enter(new PageLine(level, settings, hello, shell.attributes.conditions()), () -> {});
        } else {
            journey.fail(
                    "That map will not do",
                    level.name() + " lacks what " + settings.mode().id
                            + " needs: a spawn point, and for payload a track for the cart.");
        }
    }
}
