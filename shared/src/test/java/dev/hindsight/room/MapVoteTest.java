package dev.hindsight.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Matches;
import dev.hindsight.room.protocol.Ballot;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Evening;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapVoteTest {
    private static final LoadedMap TRACK = Yards.with("", Yards.cartPath(0, 20, 0));
    private static final List<LoadedMap> MAPS = List.of(
            TRACK,
            Yards.renamed("point", Yards.with("", Yards.at("info_control_point", 0, 0, 0))),
            Yards.renamed("flat", Yards.FLAT),
            Yards.renamed("other", TRACK));

    private Story story;

    @Test
    void theMapWithTheMostVoicesIsPlayedNextAndAVoiceCanChange() {
        open(RoomSetup.Rotation.MAPS_AND_MODES);
        Actor ada = join("Ada");
        Actor bo = join("Bo");
        endMatch();
        assertThat(ballot(ada).options()).extracting(Ballot.Option::map).containsExactly("point", "flat", "other");
        vote(ada, 1);
        vote(ada, 2);
        assertThat(ballot(ada).own()).isEqualTo(2);
        assertThat(ballot(bo).own()).isEqualTo(Ballot.NO_CHOICE);
        assertThat(ballot(join("Late")).options())
                .extracting(Ballot.Option::votes)
                .containsExactly(0, 0, 1);

        assertThat(nextMatch(bo)).isEqualTo("payload on other");
        assertThat(ballot(ada).isOpen()).isFalse();
    }

    @Test
    void withNoVotesTheRoomMovesOnToTheNextMapInTheModeThatItWasMadeFor() {
        open(RoomSetup.Rotation.MAPS_AND_MODES);
        Actor ada = join("Ada");
        endMatch();
        assertThat(nextMatch(ada)).isEqualTo("control on point");
    }

    @Test
    void secondTabsSpectatorsAndLeaversCountForNothingAndATieGoesToTheEarlierMap() {
        open(RoomSetup.Rotation.MAPS_AND_MODES);
        Actor ada = join("Ada");
        Actor leaver = join("Cy");
        Actor watcher = story.knock(Evening.spectatorTabOf("Di"), Story.link(40));
        List<Actor> others = List.of(join("Bo"), join("Bo"), leaver, watcher);
        endMatch();
        vote(ada, 1);
        others.forEach(voter -> vote(voter, 2));
        leaver.client.leave();
        story.run(200);
        assertThat(ballot(ada).options()).extracting(Ballot.Option::votes).containsExactly(0, 1, 1);
        assertThat(Evening.heardBy(watcher)).contains("Only a player with a seat can vote.");
        assertThat(nextMatch(ada)).endsWith("on flat");
    }

    @Test
    void aRoomThatKeepsItsModeOffersOnlyMapsForItAndMayPlayTheSameAgain() {
        open(RoomSetup.Rotation.MAPS);
        Actor ada = join("Ada");
        vote(ada, 0);
        endMatch();
        assertThat(ballot(ada).options())
                .containsExactly(new Ballot.Option("other", "payload", 0), new Ballot.Option("test", "payload", 0));
        vote(ada, 2);
        vote(ada, 1);
        assertThat(Evening.heardBy(ada)).contains("No vote on the next map is open.", "That map is not in the vote.");
        assertThat(nextMatch(ada)).isEqualTo("payload on test");
        assertThat(ballot(ada).isOpen()).isFalse();
    }

    @Test
    void aRoomThatKeepsItsMapHoldsNoVote() {
        open(RoomSetup.Rotation.NONE);
        Actor ada = join("Ada");
        endMatch();
        assertThat(ballot(ada).isOpen()).isFalse();
        assertThat(nextMatch(ada)).isEqualTo("payload on test");
    }

    private void open(RoomSetup.Rotation rotation) {
        story = Story.of(MAPS, Evening.payload(), setup -> setup.rotation = rotation);
    }

    private Actor join(String name) {
        return story.join(Evening.tabOf(name), Story.link(40));
    }

    private void endMatch() {
        Matches.finish(story.world(), story.match(), Team.ATTACKERS);
        story.run(200);
    }

    private void vote(Actor voter, int choice) {
        voter.request(Request.Kind.VOTE_MAP, choice);
        story.run(150);
    }

    private String nextMatch(Actor actor) {
        story.match().phaseEndTick = story.world().tick() + 5;
        story.run(500);
        RoomSettings settings = actor.client.lobby().settings;
        return settings.mode().id() + " on " + settings.map();
    }

    private static Ballot ballot(Actor actor) {
        return actor.client.ownLobby().ballot();
    }
}
