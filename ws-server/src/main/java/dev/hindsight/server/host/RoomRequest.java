package dev.hindsight.server.host;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Decimals;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.server.directory.RoomPlan;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What someone asks of a room. Each part is optional, and none is trusted until {@link #plan} has checked it. */
public final class RoomRequest {
    private static final List<String> KEYS = List.of("map", "mode", "bots", "skill", "teams", "wait", "private");
    private static final List<String> FLAG = List.of("false", "true");

    private final Map<String, String> values = new HashMap<>();

    private final boolean hosted;

    private RoomRequest(boolean hosted, Function<String, @Nullable String> source) {
        this.hosted = hosted;
        for (String key : KEYS) {
            String value = source.apply(key);
            if (value != null && !value.isBlank()) {
                values.put(key, value.strip().toLowerCase(Locale.ROOT));
            }
        }
    }

    /** For quick play, whose rooms are public and have no host to wait for. */
    public static RoomRequest fromQuery(Function<String, @Nullable String> query) {
        return new RoomRequest(false, key -> key.equals("private") || key.equals("wait") ? null : query.apply(key));
    }

    public static RoomRequest fromJson(String body) throws Refusal {
        try {
            JsonObject json = new GsonBuilder()
                    .setStrictness(Strictness.STRICT)
                    .create()
                    .fromJson(body.isBlank() ? "{}" : body, JsonObject.class);
            if (json == null) {
                throw new JsonParseException("null");
            }
            // A misspelt "private" must not make a public room.
            if (!KEYS.containsAll(json.keySet())) {
                throw new Refusal(Refusal.BAD_REQUEST, "A room has only these keys: " + String.join(", ", KEYS) + ".");
            }
            return new RoomRequest(true, key -> textOf(json.get(key)));
        } catch (JsonParseException e) {
            throw new Refusal(
                    Refusal.BAD_REQUEST,
                    "The body must be a JSON object, such as {\"mode\": \"deathmatch\", \"bots\": 4}.");
        }
    }

    private static @Nullable String textOf(@Nullable JsonElement value) {
        return value == null || value.isJsonNull()
                ? null
                : value instanceof JsonPrimitive plain ? plain.getAsString() : value.toString();
    }

    RoomPlan plan(MapLibrary maps) throws Refusal {
        Mode asked = Objects.requireNonNull(Modes.STANDARD.byId(choice("mode", Modes.STANDARD.ids())));
        String map = values.getOrDefault("map", asked.usualMap());
        if (!maps.names().contains(map)) {
            throw new Refusal(
                    Refusal.BAD_REQUEST, "This server has no such map. GET /api/maps lists those that it has.");
        }
        String mode = values.getOrDefault("mode", maps.modesOf(map).get(0));
        if (!maps.modesOf(map).contains(mode)) {
            throw new Refusal(
                    Refusal.BAD_REQUEST,
                    "That map has no " + asked.rules().missingFrom(maps.level(map)) + ". Choose "
                            + String.join(" or ", maps.modesOf(map)) + ", or another map.");
        }
        boolean isPrivate = choice("private", FLAG).equals("true");
        boolean waits = choice("wait", FLAG).equals("true");
        return new RoomPlan(
                map,
                mode,
                bots(),
                choice("skill", Plans.SKILLS),
                choice("teams", Plans.TEAMS),
                waits,
                isPrivate,
                hosted);
    }

    /** Whether quick play may use a room that is there already. */
    boolean isMetBy(RoomPlan room) {
        return values.getOrDefault("map", room.map()).equals(room.map())
                && values.getOrDefault("mode", room.mode()).equals(room.mode());
    }

    /** The first of the options is the default. */
    private String choice(String key, List<String> options) throws Refusal {
        String value = values.getOrDefault(key, options.get(0));
        if (!options.contains(value)) {
            throw new Refusal(
                    Refusal.BAD_REQUEST, "\"" + key + "\" must be one of: " + String.join(", ", options) + ".");
        }
        return value;
    }

    private int bots() throws Refusal {
        String bots = values.getOrDefault("bots", Integer.toString(Ids.SEATS));
        if (!bots.matches("[0-9]{1,9}(\\.0)?")) {
            throw new Refusal(Refusal.BAD_REQUEST, "\"bots\" must be a whole number from 0.");
        }
        return Math.min((int) Decimals.parse(bots), Ids.SEATS);
    }
}
