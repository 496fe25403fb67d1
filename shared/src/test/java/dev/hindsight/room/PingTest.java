package dev.hindsight.room;

import static dev.hindsight.story.Evening.idOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.room.client.PingAim;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.TeamPing;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Evening;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** A ping reaches the team alone, and holds nothing that its sender could not see. */
class PingTest {
    private static final TeamPing CORNER = TeamPing.at(3, 0, -4.5, false);

    @Test
    void reachesTheTeamButNoEnemyNoSpectatorAndNobodyWhoMutedTheSender() {
        Evening evening = Evening.hosted(Evening.payload());
        Actor sender = evening.guest("Ada");
        Actor enemy = evening.guest("Bo");
        Actor ally = evening.guest("Cy");
        Actor otherEnemy = evening.guest("Di");
        Actor deafAlly = evening.guest("Ed");
        Actor spectator = evening.knock(Evening.spectatorTabOf("Flo"));
        evening.ask(deafAlly, Request.of(Request.Kind.MUTE, idOf(sender)));

        evening.ask(sender, Request.of(CORNER));
        evening.ask(spectator, Request.of(CORNER));

        assertThat(List.of(sender, ally))
                .allSatisfy(actor -> assertThat(pingsOf(actor)).containsExactly(CORNER));
        assertThat(List.of(enemy, otherEnemy, deafAlly, spectator))
                .allSatisfy(actor -> assertThat(pingsOf(actor)).isEmpty());
    }

    @Test
    void aFloodIsCutShortAndTheDeadCannotPing() {
        Story story = Story.on(Yards.FLAT);
        Actor sender = story.enter("flint", 40, 0, 0);
        Actor killer = story.enter("flint", 40, 5, 0);
        for (int count = 0; count < 20; count++) {
            sender.client.request(Request.of(CORNER));
        }
        story.run(5000);
        assertThat(pingsOf(sender)).hasSize(3);

        story.kill(sender, killer);
        story.run(100);
        sender.client.request(Request.of(CORNER));
        story.run(200);
        assertThat(pingsOf(sender)).isEmpty();
    }

    @Test
    void marksAnEnemyInSightNearTheCrosshairAndOtherwiseThePlace() {
        Story story = Story.on(Yards.FLAT);
        Actor pinger = story.enter("flint", 40, 0, 10);
        story.enter("flint", 40, 0, -10);

        TeamPing near = pingToward(story, pinger, 0.8, 1, -10);
        assertThat(near.enemy()).isTrue();
        assertThat(near.position(new Vector3d()).distance(0, 1, -10)).isLessThan(0.7);

        TeamPing floor = pingToward(story, pinger, 4, 0, 0);
        assertThat(floor.enemy()).isFalse();
        assertThat(floor.position(new Vector3d()).distance(4, 0, 0)).isLessThan(0.3);
    }

    @Test
    void anEnemyWhomTheClientHoldsBehindAWallChangesNothing() {
        Story story = Story.on(Yards.with(Yards.block(-8, 0, -1, 0, 4, 0)));
        Actor pinger = story.enter("flint", 40, 0, 10);
        Actor lurker = story.enter("flint", 40, -6, -15);
        TeamPing atTheWall = pingToward(story, pinger, -0.6, 1, -2);
        TeamPing pastTheCorner = pingToward(story, pinger, 0.05, 1, -2);

        story.place(lurker, -0.6, 0, -2);

        assertThat(pingToward(story, pinger, -0.6, 1, -2)).isEqualTo(atTheWall);
        assertThat(pingToward(story, pinger, 0.05, 1, -2)).isEqualTo(pastTheCorner);
        assertThat(pinger.sees(lurker.hero()).x)
                .as("held for the culling's margin")
                .isCloseTo(-0.6, within(0.05));
        assertThat(List.of(atTheWall, pastTheCorner)).noneMatch(TeamPing::enemy);
    }

    @Test
    void anEnemyBehindACurtainThatIsNotSolidIsNotMarked() {
        Story story = Story.on(
                Yards.with("", "{\n\"classname\" \"func_illusionary\"\n" + Yards.block(-3, 0, -1, 3, 4, 0) + "}\n"));
        Actor pinger = story.enter("flint", 40, 0, 10);
        story.enter("flint", 40, 0, -5);

        TeamPing ping = pingToward(story, pinger, 0, 1, -5);

        assertThat(ping.enemy()).isFalse();
        assertThat(ping.position(new Vector3d()).z).isCloseTo(0, within(0.2));
    }

    private static TeamPing pingToward(Story story, Actor pinger, double x, double y, double z) {
        pinger.aimAt(x, y, z);
        story.run(500);
        return PingAim.of(pinger.picture());
    }

    private static List<TeamPing> pingsOf(Actor actor) {
        return actor.chat().stream()
                .map(ChatLine::ping)
                .filter(Objects::nonNull)
                .toList();
    }
}
