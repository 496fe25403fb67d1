package dev.hindsight.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.combat.Flight;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.mode.payload.Cart;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client lives at three times at once: it draws others at V, the server is at S, and it predicts itself at P. */
class TimelinesTest {
    private final Story story = Story.on(Yards.FLAT);

    @ParameterizedTest
    @ValueSource(ints = {60, 200})
    void othersAreDrawnBeforeTheServersTickAndOneselfAfterIt(int roundTripMs) {
        Actor flint = story.enter("flint", roundTripMs, 0, 0);
        double oneWayTicks = roundTripMs / 2.0 / Ticks.MS;
        double serverTick = story.stepper.nowMs() / Ticks.MS;

        assertThat(serverTick - flint.picture().viewTick()).isBetween(oneWayTicks, oneWayTicks + 3);
        assertThat(flint.client.stats.tick - serverTick).isBetween(oneWayTicks - 1, oneWayTicks + 2);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 400})
    void theClockIsRightFromTheFirstInputAndACleanLinkNeverDilatesIt(int roundTripMs) {
        Actor flint = story.join(Hello.player("", "flint"), Story.link(roundTripMs));
        story.run(10_000);

        assertThat(flint.client.stats.starvedTicks).isZero();
        assertThat(List.of(story.figure("minTickMs"), story.figure("maxTickMs")))
                .containsOnly(16.0);
    }

    @Test
    void mouseLookShowsOnEveryFrameThoughMostHoldNoTick() {
        Actor flint = story.enter("flint", 200, 0, 0);
        List<Integer> yaws = new ArrayList<>();
        flint.participant.displayHz = 240;
        flint.participant.driver = (picture, client) -> {
            yaws.add(picture.yaw);
            client.controls.turn(0.001, 0);
        };

        story.run(10 * Ticks.MS);

        assertThat(yaws).hasSizeGreaterThan(30).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void anInputFinerThanTheWireIsPredictedExactlyAndNothingRollsBack() {
        Actor flint = story.enter("flint", 100, 0, 0);
        int rollbacks = flint.client.stats.rollbacks;
        flint.participant.driver = (picture, client) -> {
            client.controls.turn(0.012345, 0.000321);
            client.controls.move(0.777, -0.333);
        };

        story.run(3000);

        assertThat(Math.hypot(flint.onServer(Motion.TYPE).x, flint.onServer(Motion.TYPE).z))
                .isGreaterThan(5);
        assertThat(flint.client.stats.rollbacks).isEqualTo(rollbacks);
    }

    @Test
    void aClientNamesItsProjectileAsTheServerWill() {
        story.enter("flint", 0, 10, 10);
        Actor solder = story.enter("solder", 200, 0, 0);

        solder.tap(Buttons.PRIMARY);
        story.nextTickOf(solder);
        int rocket = solder.client.net().predictedWorld().first(Flight.TYPE);

        assertThat(Ids.seatOf(rocket)).isEqualTo(solder.seat());
        assertThat(story.world().exists(rocket)).isFalse();
        story.run(200);
        assertThat(story.world().first(Flight.TYPE)).isEqualTo(rocket);
    }

    @Test
    void anotherPlayersNewWallIsMispredictedAndThenPredicted() {
        Actor runner = story.enter("flint", 300, 0, 0);
        Actor rime = story.enter("rime", 0, 0, -12);
        rime.aimAt(0, 0, -5);
        runner.controls.move(1, 0);
        story.until(() -> runner.predicted(Motion.TYPE).z < -4);

        rime.tap(Buttons.E);
        story.run(1000);

        assertThat(runner.mispredictions).isNotEmpty();
        story.forget();
        story.run(1000);
        assertThat(runner.predicted(Motion.TYPE).z).as("held by the wall").isGreaterThan(-5);
        assertThat(runner.mispredictions).isEmpty();
    }

    @Test
    void aChangeOfTheCartsSpeedIsMispredictedOnce() {
        Story payload = Story.payload(Yards.with("", Yards.cartPath(0, 20, 0)));
        payload.control().endless = true;
        Actor rider = payload.enter("flint", 150, 0, 20);
        Actor defender = payload.enter("flint", 0, 40, 40);
        payload.place(rider, 0, Cart.SIZE.height(), 0);

        Motions.place(defender.onServer(Motion.TYPE), 1, 0.01, 3);
        payload.run(2000);

        assertThat(rider.mispredictions).hasSize(1);
    }

    @Test
    void aRidersEyeIsEasedOntoThePlatformsDelay() {
        Story yard = Story.on(Yards.with("", Yards.shuttle(-4, 0, -4, 4, 0.5, 4, 90, 4)));
        Actor rider = yard.enter("flint", 200, 0, 20);
        yard.place(rider, yard.world().get(1, Pose.TYPE).x + 4, 0, 5);
        List<Double> shifts = new ArrayList<>();
        rider.participant.driver = (picture, client) -> shifts.add(rider.sees(rider.hero()).x - picture.eye.x);

        rider.controls.move(1, 0);
        yard.run(700);

        assertThat(shifts.get(0)).isZero();
        assertThat(shifts.get(shifts.size() - 1))
                .as("the platform's travel between V and P")
                .isGreaterThan(0.8);
        for (int frame = 1; frame < shifts.size(); frame++) {
            assertThat(shifts.get(frame) - shifts.get(frame - 1)).isBetween(-0.1, 0.1);
        }
    }
}
