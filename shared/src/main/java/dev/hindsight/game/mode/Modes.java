package dev.hindsight.game.mode;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchSystem;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.mode.payload.Payload;
import dev.hindsight.level.Level;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of modes, and all that follows from it: option values, a map's choices, components and systems. */
public record Modes(List<Mode> all) {
    /** Add a mode at the end. A map's default is the first that can be played on it. */
    public static final Modes STANDARD = new Modes(List.of(Payload.MODE, Deathmatch.MODE));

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

    /** For a message, such as "payload or deathmatch". */
    public String inWords() {
        return String.join(" or ", ids());
    }

    /** Never empty. The first is the map's default. */
    public Modes playableOn(Level level) {
        List<Mode> playable = new ArrayList<>(all);
        playable.removeIf(mode -> !mode.canPlayOn(level));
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
