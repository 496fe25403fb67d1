package dev.hindsight.game.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.mode.payload.Cart;
import dev.hindsight.game.mode.payload.Carts;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.level.MapText;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultTest {
    private static final LoadedMap TRACK =
            Yards.with("", Yards.cartPath(0, 20, 0), MapText.entity("func_gate", Yards.block(-45, 0, 27, -35, 4, 28)));

    /** Two players, far from the cart, at the start of play. */
    private static final class Duel {
        final Story story = Story.payload(TRACK);
        final Actor first = story.enter("flint", 60, 0, 20);
        final Actor second = story.enter("flint", 60, 0, -20);

        Duel() {
            story.control().timeLimitTicks = Ticks.seconds(30);
            await(Match.Phase.PLAYING);
        }

        int await(Match.Phase phase) {
            return story.until(200_000, () -> story.match().phase == phase);
        }

        void ride(Actor actor) {
            story.place(actor, 0, Cart.SIZE.height(), 0);
        }

        void push(Actor actor, int metres) {
            ride(actor);
            story.until(() -> Carts.progress(story.world()) * 20 >= metres);
            story.place(actor, 0, 0, 20);
        }

        void swap() {
            await(Match.Phase.BREAK);
            await(Match.Phase.PLAYING);
        }

        Actor winner() {
            await(Match.Phase.RESULT);
            assertThat(story.match().winner).isNotEqualTo(Team.NONE);
            return story.match().winner == first.onServer(Team.TYPE).side ? first : second;
        }
    }

    private static ModeHud hud(Actor actor) {
        return Matches.mode(actor.picture().world).hud();
    }

    private static void hurt(Story story, Actor victim, Actor by, int points) {
        HealthChanges.damage(story.world(), victim.hero(), points).seat = by.seat();
        story.run(Ticks.MS);
    }

    private static Score score(Actor actor) {
        return Score.of(actor.onServer(Player.TYPE));
    }

    @Test
    void theSecondLegShowsTheMarkAndEndsAsSoonAsItIsBeaten() {
        Duel duel = new Duel();
        duel.story.kill(duel.second, duel.first);
        duel.push(duel.first, 5);
        duel.swap();
        World seen = duel.second.picture().world;
        assertThat(hud(duel.second).standing(seen, duel.second.seat())).isEqualTo("To beat: 5.0 m");
        assertThat(hud(duel.second).markToBeat(seen)).isCloseTo(0.25, within(0.01));

        duel.ride(duel.second);
        assertThat(duel.await(Match.Phase.RESULT)).isBetween(3900, 4200);
        assertThat(duel.winner()).isSameAs(duel.second);
        assertThat(hud(duel.first).summary(duel.story.world())).startsWith("The team that attacked second wins");
        assertThat(List.of(duel.story.match().round, score(duel.first).kills())).containsExactly(1, 1);

        duel.await(Match.Phase.SETUP);
        assertThat(List.of(duel.story.match().round, duel.story.match().leg)).containsExactly(2, 1);
        assertThat(score(duel.first)).isEqualTo(Score.ZERO);
        assertThat(duel.first.onServer(Team.TYPE).side)
                .as("the sides swap back")
                .isEqualTo(Team.ATTACKERS);
    }

    @Test
    void aShorterPushLosesAndSoDoesAnEqualOne() {
        for (int metres : List.of(5, 0)) {
            Duel duel = new Duel();
            if (metres > 0) {
                duel.push(duel.first, metres);
            }
            duel.swap();
            if (metres > 0) {
                duel.push(duel.second, metres - 1);
            }
            assertThat(duel.winner()).isSameAs(duel.first);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2000, 6000})
    void whenBothCartsCanArriveTheFasterWins(int secondDelayMs) {
        Duel duel = new Duel();
        duel.story.run(4000);
        duel.ride(duel.first);
        duel.swap();
        duel.story.run(secondDelayMs);
        duel.ride(duel.second);
        duel.story.run(15_000);
        int clockEndTick = duel.story.match().phaseEndTick;
        assertThat(hud(duel.first).standing(duel.first.picture().world, 0)).matches("To beat: 20.0 m in 0:2[45]");

        assertThat(duel.winner()).isSameAs(secondDelayMs < 4000 ? duel.second : duel.first);
        assertThat(clockEndTick - duel.story.world().tick())
                .as("the clock counts down to the mark's time")
                .isCloseTo(secondDelayMs < 4000 ? Ticks.seconds(2) : 0, within(3));
    }

    @Test
    void theRoomsLimitsEndADeathmatchAndTheHudShowsThem() {
        Story story = Story.on(Yards.FLAT);
        story.control().endless = false;
        story.control().scoreLimit = 1;
        Actor winner = story.enter("flint", 60, 0, 0);
        Actor loser = story.enter("flint", 60, 0, -5);
        assertThat(hud(loser).task(loser.picture().world.single(Match.TYPE), 0)).isEqualTo("First to 1");
        story.kill(loser, winner);
        assertThat(story.match().winner).isEqualTo(winner.onServer(Team.TYPE).side);

        story.until(() -> story.match().phase == Match.Phase.PLAYING);
        story.run(2000);
        story.control().timeLimitTicks = Ticks.seconds(10);
        assertThat(story.until(() -> story.match().phase == Match.Phase.RESULT)).isCloseTo(8000, within(50));
    }

    @Test
    void damageHealingAndAssistsAreCountedAndSentToNobody() {
        Story story = Story.on(Yards.FLAT);
        Actor victim = story.enter("flint", 60, 0, 0);
        Actor early = story.enter("flint", 60, 0, -5);
        Actor helper = story.enter("flint", 60, 5, 0);
        Actor killer = story.enter("flint", 60, 5, 5);
        hurt(story, victim, early, 30);
        hurt(story, victim, victim, -100);
        story.run(5100);
        hurt(story, victim, victim, 10);
        hurt(story, victim, helper, 50);
        story.kill(victim, killer);
        story.run(500);

        assertThat(List.of(score(victim), score(early), score(helper), score(killer)))
                .containsExactly(
                        new Score(0, 1, 0, 0, 30, 0, 0, 0),
                        new Score(0, 0, 0, 30, 0, 0, 0, 0),
                        new Score(0, 0, 1, 50, 0, 0, 0, 0),
                        new Score(1, 0, 0, 140, 0, 0, 0, 0));
        assertThat(Score.shownTo(killer.picture().world, killer.hero(), killer.seat()))
                .isEqualTo(score(killer));
        assertThat(killer.mispredictions).isEmpty();
    }

    @Test
    void leavingAFightCountsAsADeathOnceAndLeavingLaterDoesNot() {
        Story story = Story.on(Yards.FLAT);
        Actor leaver = story.enter("flint", 60, 0, 0);
        Actor enemy = story.enter("flint", 60, 0, -5);
        hurt(story, leaver, enemy, 10);
        story.run(5100);
        Players.forfeit(story.world(), leaver.hero());
        assertThat(score(leaver).deaths()).isZero();

        hurt(story, leaver, enemy, 10);
        Players.forfeit(story.world(), leaver.hero());
        Players.forfeit(story.world(), leaver.hero());
        assertThat(List.of(score(leaver).deaths(), score(enemy).kills())).containsExactly(1, 1);
    }

    @Test
    void inAWarmUpTheGatesAreOpenNothingCountsAndTheStartResetsAll() {
        Story story = Story.payload(TRACK);
        story.control().holdStart = true;
        Actor attacker = story.enter("flint", 60, -40, 30);
        Actor defender = story.enter("flint", 60, 1, 2);
        attacker.controls.move(1, 0);
        story.until(() -> attacker.onServer(Motion.TYPE).z < 24);
        attacker.controls.move(0, 0);
        story.kill(defender, attacker);
        assertThat(story.until(() -> defender.health() > 0)).isBetween(2950, 3050);
        story.place(attacker, 1, 0, 2);
        hurt(story, attacker, defender, 50);
        assertThat(List.of(score(attacker), score(defender))).containsOnly(Score.ZERO);
        assertThat(Carts.progress(story.world())).isZero();

        story.control().holdStart = false;
        story.run(Ticks.MS);
        assertThat(story.match().phase).isEqualTo(Match.Phase.SETUP);
        assertThat(story.match().round).isOne();
        assertThat(attacker.health()).isEqualTo(200);
        assertThat(attacker.onServer(Motion.TYPE).x).isEqualTo(-40);
    }
}
