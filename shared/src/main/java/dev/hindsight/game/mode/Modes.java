package dev.hindsight.game.mode;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchSystem;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.control.Control;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.mode.payload.Payload;
import dev.hindsight.game.mode.teamdeathmatch.TeamDeathmatch;
import dev.hindsight.level.Level;
import dev.hindsight.level.ShippedMaps;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A list of modes, and all that follows from it: option values, a map's choices, components and systems. */
public record Modes(List<Mode> all) {
    /** Add a mode at the end. */
    public static final Modes STANDARD =
            new Modes(List.of(Payload.MODE, Deathmatch.MODE, TeamDeathmatch.MODE, Control.MODE));

    public Modes with(Mode mode) {
        List<Mode> more = new ArrayList<>(all);
        more.add(mode);
        return new Modes(List.copyOf(more));
    }

    /** What is played when neither a mode nor a map is named. */
    public Mode first() {
        return all.get(0);
    }

    /** The mode that can be played on any map. */
    public Mode fallback() {
        return all.get(Match.DEFAULT_MODE);
    }

    public @Nullable Mode byId(String id) {
        int index = ids().indexOf(id);
        return index < 0 ? null : all.get(index);
    }

    public List<String> ids() {
        List<String> ids = new ArrayList<>();
        all.forEach(mode -> ids.add(mode.id()));
        return ids;
    }

    /** For a message, such as "payload, deathmatch or control". */
    public String inWords() {
        List<String> ids = ids();
        String last = ids.remove(ids.size() - 1);
        return ids.isEmpty() ? last : String.join(", ", ids) + " or " + last;
    }

    /** Never empty. The first is the map's default. */
    public Modes playableOn(Level level) {
        return suiting(mode -> mode.canPlayOn(level));
    }

    /** The same for a shipped map that has not been loaded. */
    public Modes playableOnShipped(String map) {
        return suiting(mode ->
                !mode.rules().needsItsOwnMap() || mode.usualMap().equals(map) || ShippedMaps.isMadeFor(map, mode.id()));
    }

    /** The modes that a map was made for come before those that suit any map. */
    public Modes suiting(Predicate<Mode> suits) {
        List<Mode> playable = new ArrayList<>();
        int madeFor = 0;
        for (Mode mode : all) {
            if (suits.test(mode)) {
                playable.add(mode.rules().needsItsOwnMap() ? madeFor++ : playable.size(), mode);
            }
        }
        return new Modes(playable);
    }

    /** The names by which frames and replay files know the modes. */
    public List<String> storedNames() {
        List<String> names = new ArrayList<>();
        all.forEach(mode -> names.add(upperCase(mode.id())));
        return names;
    }

    /** A copy of the list, with the modes' components after {@link Match}. */
    public List<ComponentType<?>> addComponentsTo(List<ComponentType<?>> shared) {
        List<ComponentType<?>> own = new ArrayList<>();
        all.forEach(mode -> own.addAll(mode.rules().components()));
        List<ComponentType<?>> components = new ArrayList<>(shared);
        components.addAll(shared.indexOf(Match.TYPE) + 1, own);
        return components;
    }

    /** A copy of the schedule, with the modes' systems before {@link MatchSystem}. */
    public Schedule addSystemsTo(Schedule shared) {
        Schedule schedule = shared;
        for (Mode mode : all) {
            for (GameSystem system : mode.rules().systems()) {
                schedule = schedule.insertedBefore(MatchSystem.SYSTEM, Schedule.authoritative(system));
            }
        }
        return schedule;
    }

    /** The JDK's method would add Unicode's case tables to the client's download. */
    private static String upperCase(String id) {
        StringBuilder name = new StringBuilder();
        for (int index = 0; index < id.length(); index++) {
            char letter = id.charAt(index);
            name.append(letter >= 'a' && letter <= 'z' ? (char) (letter - 'a' + 'A') : letter);
        }
        return name.toString();
    }
}
