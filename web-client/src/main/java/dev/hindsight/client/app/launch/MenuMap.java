package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.Attributes;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.connection.Invite;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.level.ShippedMaps;
import java.util.List;
import java.util.function.Consumer;

/** Chooses the map behind the main menu. It is the one that Play leads to, so that no other is downloaded, and its light is ready. */
final class MenuMap {
    private static final int MAX_LIST_BYTES = 1 << 20;

    /** The smallest, for when only the room itself can tell. */
    private static final String UNKNOWN = "range";

    private MenuMap() {}

    static void choose(Attributes attributes, LoadingScreen loading, Consumer<String> then) {
        if (attributes.server().isEmpty()) {
            then.accept(shipped(ofANewRoom(attributes)));
        } else {
            Transfers.get(
                    attributes.server() + "api/rooms",
                    MAX_LIST_BYTES,
                    loading.unlessAbandoned(
                            (status, body) -> then.accept(shipped(among(JsRecord.parseList(body), attributes)))));
        }
    }

    private static String among(List<JsRecord> publicRooms, Attributes attributes) {
        String code = Invite.in(attributes.text("room")).code();
        String map = code.isEmpty() ? ofANewRoom(attributes) : UNKNOWN;
        double most = -1;
        for (JsRecord room : publicRooms) {
            double players = room.number("players", 0);
            if (code.isEmpty()
                    ? players > most && suitsQuickPlay(room, attributes)
                    : code.equals(room.text("code", ""))) {
                map = room.text("map", UNKNOWN);
                most = players;
            }
        }
        return map;
    }

    private static boolean suitsQuickPlay(JsRecord room, Attributes attributes) {
        for (String key : List.of("map", "mode")) {
            if (!attributes.text(key).isEmpty() && !attributes.text(key).equals(room.text(key, ""))) {
                return false;
            }
        }
        return room.number("players", 0) < Ids.SEATS
                && room.text("needsPassword", "").isEmpty();
    }

    private static String ofANewRoom(Attributes attributes) {
        Mode mode = Modes.STANDARD.byId(attributes.text("mode"));
        String map = attributes.text("map");
        return map.isEmpty() ? (mode == null ? Modes.STANDARD.first() : mode).usualMap() : map;
    }

    private static String shipped(String map) {
        return ShippedMaps.NAMES.contains(map) ? map : UNKNOWN;
    }
}
