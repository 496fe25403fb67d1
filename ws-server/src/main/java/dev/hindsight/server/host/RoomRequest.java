package dev.hindsight.server.host;

import com.google.gson.JsonObject;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.protocol.EventSettings;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.server.directory.RoomPlan;
import dev.hindsight.server.maps.MapLibrary;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What someone asks of a room. Each part is optional, and none is trusted until {@link #plan} has checked it. */
public final class RoomRequest {
    /** Quick play's rooms are public, and have no host. */
    private static final List<String> QUICK_PLAY_KEYS = List.of("map", "mode", "bots", "skill", "teams");

    private static final List<String> KEYS = Stream.concat(
                    QUICK_PLAY_KEYS.stream(),
                    Stream.of(
                            "wait",
                            "private",
                            "name",
                            "password",
                            "scoreLimit",
                            "timeLimit",
                            "rotation",
                            "spectatorDelay",
                            "idleKick"))
            .toList();

    private final RequestFields fields;
    private final boolean hosted;

    private RoomRequest(RequestFields fields, boolean hosted) {
        this.fields = fields;
        this.hosted = hosted;
    }

    public static RoomRequest fromQuery(Function<String, @Nullable String> query) {
        JsonObject json = new JsonObject();
        QUICK_PLAY_KEYS.forEach(key -> json.addProperty(key, query.apply(key)));
        return new RoomRequest(new RequestFields(json), false);
    }

    public static RoomRequest fromJson(String body) throws Refusal {
        return new RoomRequest(RequestFields.ofJson(body, KEYS, "{\"mode\": \"deathmatch\", \"bots\": 4}"), true);
    }

    RoomPlan plan(MapLibrary maps) throws Refusal {
        Mode asked = Objects.requireNonNull(Modes.STANDARD.byId(fields.choice("mode", Modes.STANDARD.ids())));
        RoomPlan.Event event = event(maps);
        String map = fields.word(
                "map",
                event.rotation().isEmpty() ? asked.usualMap() : event.rotation().get(0));
        if (!maps.names().contains(map)) {
            throw RequestFields.bad("This server has no such map. GET /api/maps lists those that it has.");
        }
        String mode = fields.word("mode", maps.modesOf(map).get(0));
        if (!maps.modesOf(map).contains(mode)) {
            throw RequestFields.bad("That map has no " + asked.rules().missingFrom(maps.level(map)) + ". Choose "
                    + Modes.STANDARD.playableOn(maps.level(map)).inWords() + ", or another map.");
        }
        return new RoomPlan(
                map,
                mode,
                Math.min(fields.whole("bots", Ids.SEATS, Integer.MAX_VALUE), Ids.SEATS),
                fields.choice("skill", Plans.SKILLS),
                fields.choice("teams", Plans.TEAMS),
                fields.flag("wait", false),
                fields.flag("private", false),
                hosted,
                event,
                voting());
    }

    /** A room that quick play opens keeps whatever was asked for by name. In any other room, the host decides. */
    private RoomPlan.@Nullable Voting voting() {
        return hosted || !fields.word("map", "").isEmpty()
                ? null
                : new RoomPlan.Voting(fields.word("mode", "").isEmpty());
    }

    /** Empty for none. */
    String password() throws Refusal {
        String password = fields.text("password", Hello.MAX_SECRET);
        if (password.isEmpty() && fields.has("password")) {
            throw RequestFields.bad("\"password\" must have a visible character. Leave it out for a room with none.");
        }
        return password;
    }

    /** Whether quick play may use a room that is there already. */
    boolean isMetBy(RoomPlan room) {
        return fields.word("map", room.map()).equals(room.map())
                && fields.word("mode", room.mode()).equals(room.mode());
    }

    private RoomPlan.Event event(MapLibrary maps) throws Refusal {
        List<String> rotation = fields.words("rotation", EventSettings.MAX_ROTATION);
        if (!maps.names().containsAll(rotation)) {
            throw RequestFields.bad(
                    "\"rotation\" names a map that this server lacks. GET /api/maps lists those that it has.");
        }
        return new RoomPlan.Event(
                fields.text("name", EventSettings.MAX_NAME),
                fields.whole("scoreLimit", 0, EventSettings.MAX_SCORE_LIMIT),
                fields.whole("timeLimit", 0, EventSettings.MAX_TIME_LIMIT_SECONDS),
                rotation,
                fields.whole(
                        "spectatorDelay",
                        EventSettings.DEFAULT.spectatorDelaySeconds(),
                        EventSettings.MAX_SPECTATOR_DELAY_SECONDS),
                fields.flag("idleKick", true),
                false);
    }
}
