package dev.hindsight.game.mode.control;

import static dev.hindsight.engine.ecs.Ticks.seconds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.people.MatchResult;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;

class ControlTest {
    private static final LoadedMap PLAZA = Yards.with(
            Yards.block(2, 3, -1, 4, 3.5, 1) + Yards.block(-30, 0, 20, 30, 12, 22),
            Yards.at("info_control_point", 0, 0, 0),
            Yards.at("info_player_attacker", -10, 0.75, 30),
            Yards.at("info_player_defender", 10, 0.75, 30));

    private final Story story =
            Story.of(List.of(PLAZA), RoomSettings.of("test", Control.MODE).withBots(0), setup -> {});
    private final Actor fox = story.enter("flint", 60, -10, 30);
    private final Actor owl = story.enter("rime", 60, 10, 30);

    @Test
    void aSideAloneOnThePointCapturesItAndScoresAfterLeaving() {
        awaitPlay();
        story.place(fox, 0, 0, 0);
        story.place(owl, 3, 3.5, 0);
        assertThat(story.until(() -> point().owner == Team.ATTACKERS))
                .as("a balcony is not the point")
                .isBetween(3900, 4100);
        story.place(owl, 10, 0, 30);
        story.place(fox, -10, 0, 30);
        story.run(6500);
        assertThat(Control.MODE.hud().standing(owl.picture().world, owl.seat()))
                .as("seen from behind a wall")
                .isEqualTo("Us 0% ○○ · Them 10% ○○");
        assertThat(Matches.objectivePose(owl.picture().world)).isNotNull();
    }

    @Test
    void aContestedCaptureStandsStillAndAnAbandonedOneFades() {
        awaitPlay();
        story.place(fox, 0, 0, 0);
        story.place(owl, -2, 0, 0);
        int work = point().captureWork;
        story.run(3000);
        assertThat(point().captureWork).isPositive().isEqualTo(work);
        assertThat(Matches.objective(fox.picture().world).state()).isEqualTo("Contested");

        story.kill(fox, null);
        story.kill(owl, null);
        assertThat(story.until(() -> point().taker == Team.NONE)).isBetween(1800, 2200);
    }

    @Test
    void overtimeLastsWhileTheLosersAreOnThePoint() {
        nearlyWin(Team.ATTACKERS);
        story.place(fox, 0, 0, 0);
        story.place(owl, -2, 0, 0);
        story.run(5000);
        assertThat(story.match().phase).isEqualTo(Match.Phase.OVERTIME);
        assertThat(point().heldPercent[Team.ATTACKERS]).isEqualTo(99);
        story.kill(owl, null);
        assertThat(story.until(() -> story.match().phase == Match.Phase.INTERMISSION))
                .isBetween(2900, 3100);
        assertThat(point().heldPercent[Team.ATTACKERS]).isEqualTo(100);
    }

    @Test
    void takingThePointInOvertimeResumesTheRoundOnItsOwnClock() {
        nearlyWin(Team.ATTACKERS);
        int deadline = story.match().phaseEndTick;
        story.place(owl, 0, 0, 0);
        story.until(() -> story.match().phase == Match.Phase.OVERTIME);
        story.until(() -> story.match().phase == Match.Phase.PLAYING);
        assertThat(point().owner).isEqualTo(Team.DEFENDERS);
        assertThat(story.match().phaseEndTick).isEqualTo(deadline);
    }

    @Test
    void twoRoundsOfThreeWinAndTeamsKeepTheirSidesAndScores() {
        awaitPlay();
        story.kill(owl, fox);
        for (int winner : new int[] {Team.DEFENDERS, Team.ATTACKERS, Team.DEFENDERS}) {
            nearlyWin(winner);
            story.until(() -> !story.match().phase.isLive());
        }
        assertThat(story.room().memory().results())
                .extracting(MatchResult::winner)
                .containsExactly("owls");
        assertThat(Control.MODE.hud().summary(story.world())).isEqualTo("The owls win, 2 to 1 in rounds.");
        assertThat(fox.onServer(Team.TYPE).side).isEqualTo(Team.ATTACKERS);
        assertThat(fox.onServer(Player.TYPE).kills).isOne();

        story.until(40_000, () -> story.match().phase == Match.Phase.SETUP);
        assertThat(story.world().get(Control.ENTITY, Rounds.TYPE).played).isZero();
    }

    @Test
    void aMatchThatNobodyPlaysIsDrawnAfterThreeRounds() {
        story.control().timeLimitTicks = seconds(1);
        story.until(60_000, () -> story.match().phase == Match.Phase.RESULT);
        assertThat(story.match().winner).isEqualTo(Team.NONE);
        assertThat(story.world().get(Control.ENTITY, Rounds.TYPE).played).isEqualTo(3);
    }

    @Test
    void aMapWithAPointIsPlayedAsControlUnlessAnotherModeIsNamed() {
        assertThat(Modes.STANDARD.playableOn(PLAZA.level()).ids())
                .containsExactly("control", "deathmatch", "team-deathmatch");
    }

    private void nearlyWin(int side) {
        awaitPlay();
        point().owner = side;
        point().heldTicks[side] = Point.HOLD_TICKS - seconds(3);
    }

    private void awaitPlay() {
        story.until(() -> story.match().phase == Match.Phase.PLAYING);
    }

    private Point point() {
        return story.world().get(Control.ENTITY, Point.TYPE);
    }
}
