package dev.hindsight.game.mode.teamdeathmatch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.people.MatchResult;
import dev.hindsight.room.protocol.EventSettings;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;

class TeamDeathmatchTest {
    private static final LoadedMap CORNERS = Yards.with(
            "",
            Yards.at("info_player_deathmatch", 40, 0.75, 40),
            Yards.at("info_player_deathmatch", 40, 0.75, -40),
            Yards.at("info_player_deathmatch", -40, 0.75, -40),
            Yards.at("info_player_attacker", 0, 0.75, 0),
            Yards.at("info_player_defender", 0, 0.75, 5));

    private final Story story = Story.of(
            List.of(CORNERS),
            RoomSettings.of("test", TeamDeathmatch.MODE).withBots(0).withEvent(EventSettings.DEFAULT.withLimits(2, 0)),
            setup -> {});
    private final Actor fox = story.enter("flint", 60, 0, 0);
    private final Actor owl = story.enter("rime", 60, 0, 10);
    private final Actor otherFox = story.enter("vault", 60, 10, 0);

    @Test
    void aSideKeepsTheKillsOfAPlayerWhoLeftAndWinsAtTheLimit() {
        story.kill(owl, fox);
        fox.request(Request.Kind.LEAVE, 0);
        awaitSpawn(owl);
        assertThat(TeamDeathmatch.MODE.hud().standing(owl.picture().world, owl.seat()))
                .isEqualTo("Us 0 · Them 1");

        story.kill(owl, otherFox);
        story.run(100);
        assertThat(story.room().memory().results()).singleElement().satisfies(result -> {
            assertThat(result.winner()).isEqualTo("foxes");
            assertThat(result.players())
                    .extracting(MatchResult.Line::side)
                    .containsExactlyInAnyOrder("foxes", "foxes", "owls");
        });
    }

    @Test
    void levelScoresWhenTimeIsUpAreADraw() {
        story.kill(fox, null);
        story.match().phaseEndTick = story.world().tick() + 1;
        story.run(100);
        assertThat(story.match().phase).isEqualTo(Match.Phase.RESULT);
        assertThat(story.match().winner).isEqualTo(Team.NONE);
    }

    @Test
    void aHeroSpawnsNearAnAllyUnlessAnEnemyIsThere() {
        story.place(otherFox, 36, 0, -40);
        story.kill(fox, null);
        awaitSpawn(fox);
        assertThat(List.of(fox.onServer(Pose.TYPE).x, fox.onServer(Pose.TYPE).z))
                .containsExactly(40.0, -40.0);

        story.place(owl, 40, 0, -37);
        story.kill(fox, null);
        awaitSpawn(fox);
        assertThat(Poses.distance(fox.onServer(Pose.TYPE), owl.onServer(Pose.TYPE)))
                .isGreaterThan(70);
    }

    /** It also waits out the protection of a new hero. */
    private void awaitSpawn(Actor actor) {
        story.until(() -> Statuses.isAlive(story.world(), actor.hero()));
        story.run(4000);
    }
}
