package dev.hindsight.room;

import dev.hindsight.engine.math.Hashes;
import dev.hindsight.game.match.Mode;
import dev.hindsight.level.Level;
import dev.hindsight.room.protocol.Ballot;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The vote on the next map, which is open for as long as a result is shown. Each person with a seat has one voice, however
 * many tabs they have, and may change it. The next map in turn is listed first, so a room that does not vote rotates.
 */
final class MapVote {
    private record Choice(String map, Mode mode) {}

    private final RoomSetup setup;
    private final Members members;
    private final List<Choice> choices = new ArrayList<>();
    private final Map<String, Integer> choiceByPerson = new HashMap<>();

    /** How many votes have been opened. */
    private int count;

    MapVote(RoomSetup setup, Members members) {
        this.setup = setup;
        this.members = members;
    }

    /** Offers the maps that follow the one just played, and that one again if there is a place left. */
    void open(RoomSettings played) {
        close();
        if (setup.rotation == RoomSetup.Rotation.NONE) {
            return;
        }
        int last = setup.maps.indexOf(setup.mapNamed(played.map()));
        for (int step = 1; step <= setup.maps.size() && choices.size() < Ballot.MAX_OPTIONS; step++) {
            Level level = setup.maps.get((last + step) % setup.maps.size()).level();
            Mode mode = setup.rotation == RoomSetup.Rotation.MAPS ? played.mode() : modeFor(level, step);
            if (mode.canPlayOn(level)) {
                choices.add(new Choice(level.name(), mode));
            }
        }
        count++;
        if (choices.size() < 2) {
            close();
        }
    }

    /** The mode that the map was made for. On other maps the modes take turns, so that each comes up. */
    private Mode modeFor(Level level, int step) {
        List<Mode> modes = setup.game.modes.playableOn(level).all();
        return modes.get(
                modes.get(0).rules().needsItsOwnMap()
                        ? 0
                        : Math.floorMod(Hashes.mix(setup.seed + step, count), modes.size()));
    }

    boolean isOpen() {
        return !choices.isEmpty();
    }

    void close() {
        choices.clear();
        choiceByPerson.clear();
    }

    /** Returns the refusal, if there is one. */
    @Nullable
    String cast(Member voter, int choice) {
        if (!isOpen()) {
            return "No vote on the next map is open.";
        } else if (!voter.isSeated()) {
            return "Only a player with a seat can vote.";
        } else if (choice >= choices.size()) {
            return "That map is not in the vote.";
        }
        choiceByPerson.put(voter.person(), choice);
        return null;
    }

    Ballot ballotOf(Member member) {
        return isOpen() ? tally(choiceByPerson.getOrDefault(member.person(), Ballot.NO_CHOICE)) : Ballot.CLOSED;
    }

    /** The settings with the map and mode that lead the open vote. */
    RoomSettings outcome(RoomSettings settings) {
        Choice winner = choices.get(tally(Ballot.NO_CHOICE).leader());
        return settings.withMap(winner.map(), winner.mode());
    }

    /** Only those who still have a seat are counted, since they are the ones who will play it. */
    private Ballot tally(int own) {
        int[] votes = new int[choices.size()];
        List<String> counted = new ArrayList<>();
        for (Member member : members.all) {
            Integer choice = choiceByPerson.get(member.person());
            if (choice != null && member.isSeated() && !counted.contains(member.person())) {
                counted.add(member.person());
                votes[choice]++;
            }
        }
        List<Ballot.Option> options = new ArrayList<>();
        for (Choice choice : choices) {
            options.add(new Ballot.Option(choice.map(), choice.mode().id(), votes[options.size()]));
        }
        return new Ballot(options, own);
    }
}
