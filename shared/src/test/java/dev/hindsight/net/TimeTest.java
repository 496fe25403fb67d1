package dev.hindsight.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.lab.Participant;
import dev.hindsight.room.LocalRoom;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest {
    @ParameterizedTest
    @CsvSource({"10, 1", "30, 1", "144, 1", "240, 1", "60, 1.005", "60, 0.995"})
    void anyDisplayAndADriftingClockKeepTheGamesSpeed(int displayHz, double clockRate) {
        Story story = Story.on(Yards.FLAT);
        Participant runner = story.stepper.join(Hello.player("", "flint"), Story.link(80), Probe.NONE, clockRate);
        runner.displayHz = displayHz;
        story.run(12_000);
        int starved = runner.client.stats.starvedTicks;
        Motion motion = story.world().get(runner.hero(), Motion.TYPE);
        runner.client.controls.aim(0, 0);
        runner.client.controls.move(1, 0);
        story.run(1000);
        double from = motion.z;
        story.run(16_000);
        double strideMetres =
                Math.round(Gait.RUN_SPEED * Ticks.SECONDS * Motion.STEPS_PER_METRE) / (double) Motion.STEPS_PER_METRE;
        assertThat(from - motion.z).isEqualTo(1000 * strideMetres);
        assertThat(runner.client.stats.starvedTicks).isEqualTo(starved);
        assertThat(runner.client.stats.tick - story.world().tick()).isBetween(2, 7);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 240})
    void eachTapCountsOnceHoweverManyTicksAFrameHolds(int displayHz) {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 80, 0, 0);
        flint.participant.displayHz = displayHz;
        for (int round = 0; round < 20; round++) {
            flint.tap(Buttons.PRIMARY);
            flint.tap(Buttons.JUMP);
            flint.tap(Buttons.JUMP);
            story.run(203);
        }
        story.run(2000);
        assertThat(story.happened(Shot.class)).hasSize(20);
        assertThat(story.figure("presses")).isEqualTo(60);
        assertThat(story.figure("pressesLost") + story.figure("pressesDoubled") + story.figure("disagreements"))
                .isZero();
    }

    @Test
    void aStarvedHeroRunsOnThenStops() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 60, 0, 0);
        flint.controls.move(1, 0);
        story.run(500);
        story.cutOff(flint, 900);
        story.run(220);
        assertThat(flint.onServer(Motion.TYPE).vz).isEqualTo(-Gait.RUN_SPEED);
        story.run(200);
        assertThat(flint.onServer(Motion.TYPE).vz).isZero();
        story.run(1000);
        assertThat(flint.onServer(Motion.TYPE).vz).isEqualTo(-Gait.RUN_SPEED);
    }

    @Test
    void latePressesRunOnceEachInOrderWithTheirOwnAim() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 20, 0, 0);
        Actor target = story.enter("flint", 20, 0, -10);
        story.cutOff(flint, 240);
        flint.aimAt(0, 1, -10);
        flint.tap(Buttons.PRIMARY);
        story.run(50);
        flint.controls.aim(Angles.HALF, 0);
        flint.tap(Buttons.SHIFT);
        story.run(50);
        flint.tap(Buttons.E);
        story.run(700);

        List<Actor.Seen> done =
                story.events.stream().filter(event -> event.kind() != Hit.class).toList();
        assertThat(done).extracting(Actor.Seen::ability).containsExactly("rifle", "blink", "robot");
        assertThat(done).allMatch(event -> event.tick() > event.inputTick());
        assertThat(done.get(2).tick() - done.get(0).tick()).isEqualTo(2);
        assertThat(done.get(0).target()).isEqualTo(target.hero());
        assertThat(flint.cued(Shot.class)).hasSize(1);
    }

    @Test
    void aPressOverASecondOldIsDropped() {
        Story story = Story.on(Yards.FLAT);
        Conditions tcp = Story.link(20);
        tcp.tcp = true;
        Actor flint = story.join(Hello.player("", "flint"), tcp);
        story.cutOff(flint, 1500);
        flint.tap(Buttons.PRIMARY);
        story.run(1200);
        flint.tap(Buttons.SHIFT);
        story.run(1500);
        assertThat(story.events).extracting(Actor.Seen::ability).containsExactly("blink");
    }

    @Test
    void bunchedInputsThatAreInTimeRunOnTheTicksThatTheyName() {
        Story story = Story.on(Yards.FLAT);
        Conditions stalling = Story.link(100);
        stalling.tcp = true;
        stalling.lossPercent = 5;
        Actor flint = story.join(Hello.player("", "flint"), stalling);
        story.run(6000);
        flint.hold(Buttons.PRIMARY);
        story.run(3000);
        assertThat(story.happened(Shot.class)).hasSizeGreaterThan(20).allMatch(shot -> shot.tick() == shot.inputTick());
    }

    @ParameterizedTest
    @ValueSource(ints = {65_536 - 200, Integer.MAX_VALUE / 32 - 200, 1_900_000_000})
    void nothingChangesWhenAShortTickNumberWraps(int firstTick) {
        Story story = Story.on(Yards.FLAT, setup -> setup.firstTick = firstTick);
        story.control().harmless = true;
        Actor shooter = story.enter("flint", 100, 0, 0);
        Actor target = story.enter("flint", 100, 0, -10);
        target.strafe(40);
        shooter.track(target);
        shooter.hold(Buttons.PRIMARY);
        story.run(5000);
        assertThat(story.figure("serverHits")).isGreaterThan(25);
        assertThat(story.figure("disagreements")).isZero();
        assertThat(shooter.mispredictions).isEmpty();
        assertThat(shooter.picture().viewTick()).isCloseTo(story.world().tick(), within(8.0));
    }

    @Test
    void aHiddenTabStaysInStepAndComesBackToNoBacklog() {
        Story story = Story.on(Yards.FLAT);
        Actor hidden = story.enter("flint", 60, 0, 0);
        story.enter("flint", 60, 10, 0).hold(Buttons.PRIMARY);
        hidden.participant.displayHz = 0;
        story.run(60_000);
        hidden.participant.displayHz = 60;
        story.run(17);
        assertThat(hidden.cues).hasSizeLessThan(12);
        assertThat(hidden.picture().viewTick()).isCloseTo(story.world().tick(), within(6.0));
        assertThat(hidden.mispredictions).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"20, 900", "900, 20"})
    void aSuddenChangeOfLatencyResyncsTheClock(int before, int after) {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", before, 0, 0);
        flint.participant.conditions.roundTripMs = after;
        story.run(4000);
        int starved = flint.client.stats.starvedTicks;
        story.run(2000);
        assertThat(flint.client.stats.starvedTicks).isEqualTo(starved);
        assertThat(flint.client.stats.bufferTicks).isBetween(0.0, 8.0);
    }

    @ParameterizedTest
    @CsvSource({"400, true", "1300, true", "60000, true", "400, false", "1300, false", "8000, false"})
    void playGoesOnSoonAfterAPauseOfTheServerOrOfBothSides(int pauseMs, boolean both) {
        double[] nowMs = {0};
        LocalRoom local = new LocalRoom(
                new RoomSetup(
                        List.of(Yards.FLAT),
                        RoomSettings.of("test", Deathmatch.MODE).withBots(0)),
                () -> nowMs[0]);
        RoomClient client = new RoomClient(local.connect(Story.link(0)), Hello.player("", "flint"));
        int starved = 0;
        for (; nowMs[0] < 6000 + pauseMs; nowMs[0] += 4) {
            boolean paused = nowMs[0] >= 2000 && nowMs[0] < 2000 + pauseMs;
            if (!paused) {
                local.update();
            }
            if (!paused || !both) {
                client.update(nowMs[0]);
                client.draw(nowMs[0]);
            }
            starved = nowMs[0] < 5000 + pauseMs ? client.stats.starvedTicks : starved;
        }
        assertThat(client.stats.starvedTicks).isEqualTo(starved);
        assertThat(client.stats.tick - local.room.world().tick()).isBetween(0, 8);
        assertThat(client.draw(nowMs[0]).viewTick())
                .isCloseTo(local.room.world().tick(), within(9.0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void playGoesOnSoonAfterALongOutage(boolean tcp) {
        Story story = Story.on(Yards.FLAT);
        Conditions link = Story.link(100);
        link.tcp = tcp;
        Actor flint = story.join(Hello.player("", "flint"), link);
        story.cutOff(flint, 20_000);
        story.run(21_500);
        flint.controls.aim(0, 0);
        flint.controls.move(1, 0);
        assertThat(story.until(() -> flint.onServer(Motion.TYPE).vz != 0)).isLessThan(300);
    }

    @Test
    void aClientThatIsBehindIsSkippedAndCatchesUp() {
        Story story = Story.on(Yards.FLAT);
        Conditions link = Story.link(40);
        link.tcp = true;
        Actor slow = story.join(Hello.player("", "flint"), link);
        story.enter("flint", 40, 10, 0).strafe(20);
        int[] snapshots = {0};
        slow.participant.link.down.watch((bytes, sentMs, arrivesMs, lost) -> snapshots[0]++);
        link.kilobitsPerSecond = 2;
        story.run(8000);
        assertThat(snapshots[0]).as("of 500 ticks").isLessThan(400);
        link.kilobitsPerSecond = 0;
        story.run(15_000);
        assertThat(slow.client.goodbye()).isNull();
        assertThat(slow.picture().viewTick()).isCloseTo(story.world().tick(), within(6.0));
    }

    @Test
    void theInterpolationDelayGrowsWithJitterAndShrinksAfterIt() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 60, 0, 0);
        double calm = flint.client.stats.interpolationMs;
        flint.participant.conditions.jitterMs = 50;
        story.run(3000);
        assertThat(flint.client.stats.interpolationMs).isGreaterThan(calm + 30);
        flint.participant.conditions.jitterMs = 0;
        story.run(8000);
        assertThat(flint.client.stats.interpolationMs)
                .isCloseTo(calm, within(2.0))
                .isBetween(16.0, 24.0);
    }
}
