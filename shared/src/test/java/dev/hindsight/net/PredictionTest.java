package dev.hindsight.net;

import static dev.hindsight.engine.ecs.Systems.each;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Runs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PredictionTest {
    @Test
    void aKeyMovesTheHeroOnTheNextTickAtAnyLag() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 300, 0, 0);
        flint.controls.move(1, 0);
        story.nextTickOf(flint);
        assertThat(flint.predicted(Motion.TYPE).z).isNegative();
        assertThat(flint.onServer(Motion.TYPE).z).isZero();
        story.run(1000);
        assertThat(flint.mispredictions).isEmpty();
    }

    @Test
    void withPredictionOffTheHeroIsDrawnARoundTripLate() {
        Story story = Story.on(Yards.FLAT, setup -> setup.switches.set(Mechanism.PREDICTION, false));
        Actor flint = story.enter("flint", 300, 0, 0);
        flint.controls.move(1, 0);
        assertThat(story.until(() -> flint.picture().eye.z < 0)).isGreaterThan(280);
    }

    @Test
    void aCorrectionFadesOutOfTheCameraInAboutATenthOfASecond() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 100, 0, 0);
        flint.participant.displayHz = 240;
        flint.onServer(Motion.TYPE).x = 1;
        story.until(() -> flint.client.net().trueEye().x > 0.9);
        assertThat(flint.picture().eye.x).isLessThan(0.2);
        story.run(40);
        assertThat(flint.picture().eye.x).isBetween(0.5, 0.9);
        story.run(70);
        assertThat(flint.picture().eye.x).isCloseTo(1, within(0.05));
        assertThat(flint.mispredictions).hasSize(1);
    }

    @Test
    void aTeleportSnapsTheCameraAndNeverSlidesOnOtherScreens() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 100, 0, 0);
        Set<Double> drawn = placesDrawn(story, flint);

        story.place(flint, 30, 0, 0);

        assertThat(drawn).containsExactlyInAnyOrder(0.0, 30.0);
    }

    @Test
    void aRespawnSnapsTheCameraAndNeverSlidesOnOtherScreens() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 100, 0, 0);
        Set<Double> drawn = placesDrawn(story, flint);

        story.kill(flint, null);
        story.run(11_000);

        assertThat(drawn).containsExactlyInAnyOrder(0.0, -40.0);
    }

    /** From now on, gathers each x at which an actor's own camera, or a watcher's screen, has them. */
    private static Set<Double> placesDrawn(Story story, Actor actor) {
        Actor watcher = story.enter("flint", 100, 10, 10);
        Set<Double> drawn = new HashSet<>();
        watcher.participant.displayHz = 240;
        watcher.participant.driver =
                (picture, client) -> drawn.addAll(List.of(watcher.sees(actor.hero()).x, actor.picture().eye.x));
        return drawn;
    }

    @Test
    void heroesPassThroughEachOther() {
        Story story = Story.on(Yards.FLAT);
        Actor runner = story.enter("flint", 100, 0, 0);
        story.enter("vault", 100, 0, -2);
        runner.controls.move(1, 0);
        story.run(1000);
        assertThat(runner.onServer(Motion.TYPE).z).isLessThan(-5);
        assertThat(runner.mispredictions).isEmpty();
    }

    @Test
    void aRemoteHeroThatStopsRestsAtItsTruePosition() {
        Story story = Story.on(Yards.FLAT);
        Actor runner = story.enter("flint", 40, 0, 0);
        Actor watcher = story.enter("flint", 400, 10, 10);
        runner.controls.move(1, 0);
        story.run(700);
        runner.controls.move(0, 0);
        story.run(1000);
        assertThat(watcher.sees(runner.hero()).z)
                .isEqualTo(runner.onServer(Pose.TYPE).z)
                .isLessThan(-4);
    }

    @Test
    void aRiderIsCarriedAtThePlatformsSpeedThroughEveryResimulation() {
        Story story = Story.on(
                Yards.with("", Yards.shuttle(-2, 0, -2, 2, 0.5, 2, 60, 2)), setup -> setup.switches.syncTest = true);
        Actor rider = story.enter("flint", 200, 0, 20);
        story.place(rider, story.world().get(1, Pose.TYPE).x, 0.5, 0);
        double before = rider.predicted(Motion.TYPE).x;
        story.run(1600);
        assertThat(rider.predicted(Motion.TYPE).x - before).isCloseTo(3.2, within(0.05));
        assertThat(rider.mispredictions).isEmpty();
        // The eye shares the drawn platform's delay, so the rider stands where they really stand on it.
        double offset = rider.onServer(Motion.TYPE).x - story.world().get(1, Pose.TYPE).x;
        assertThat(rider.picture().eye.x - rider.sees(1).x).isCloseTo(offset, within(0.02));
    }

    @Test
    void aRollbackFiresAPredictedProjectileAgainOnceAtTheSamePlace() {
        Story story = Story.on(Yards.with(Yards.block(-5, 0, -31, 5, 5, -30)));
        Actor solder = story.enter("solder", 200, 0, 0);
        List<Double> path = new ArrayList<>();
        solder.participant.driver = (picture, client) -> {
            int rocket = picture.world.first(Origin.TYPE);
            if (rocket != Ids.NONE) {
                assertThat(picture.world.next(Origin.TYPE, rocket))
                        .as("a double")
                        .isEqualTo(Ids.NONE);
                path.add(solder.sees(rocket).z);
            }
        };
        solder.onServer(Status.TYPE).slowedUntil = story.world().tick() + 5;
        solder.tap(Buttons.PRIMARY);
        story.run(2000);

        assertThat(solder.mispredictions).hasSize(1);
        assertThat(path).hasSizeGreaterThan(50);
        for (int frame = 1; frame < path.size(); frame++) {
            assertThat(path.get(frame - 1) - path.get(frame))
                    .as("one frame's flight")
                    .isBetween(0.0, 0.6);
        }
        assertThat(solder.cued(Use.class)).hasSize(1);
        assertThat(solder.cued(Blast.class)).hasSize(1).allMatch(Actor.Seen::predicted);
    }

    @Test
    void anEffectThatFirstAppearsInAResimulationPlaysOnce() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 200, 0, 0);
        flint.onServer(Status.TYPE).frozenUntil = story.world().tick() + 500;
        story.run(400);
        flint.onServer(Status.TYPE).frozenUntil = 0;
        flint.tap(Buttons.PRIMARY);
        story.run(60);
        assertThat(flint.cued(Shot.class)).as("still believed frozen").isEmpty();
        story.run(1000);
        assertThat(flint.cued(Shot.class)).hasSize(1).allMatch(Actor.Seen::predicted);
        assertThat(story.happened(Shot.class)).hasSize(1);
    }

    @Test
    void everyShotPlaysOnceOnEveryScreenDespiteLoss() {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", 100, 0, 0);
        Actor watcher = story.enter("flint", 100, 10, 10);
        watcher.participant.conditions.lossPercent = 30;
        watcher.participant.conditions.jitterMs = 30;
        shooter.hold(Buttons.PRIMARY);
        story.run(3000);
        shooter.controls.releaseAll();
        story.run(1000);
        List<Integer> fired =
                story.happened(Shot.class).stream().map(Actor.Seen::tick).toList();
        assertThat(fired).hasSizeGreaterThan(20);
        assertThat(shooter.cued(Shot.class)).extracting(Actor.Seen::tick).isEqualTo(fired);
        // A shot whose two copies are both lost comes a round trip late.
        assertThat(watcher.cued(Shot.class)).extracting(Actor.Seen::tick).containsExactlyInAnyOrderElementsOf(fired);
    }

    @Test
    void theSyncTestNamesStateThatHidesOutsideFrames() {
        final class Hidden implements Component {
            int ticks;
        }
        ComponentType<Hidden> hidden = ComponentType.of("Hidden", Hidden::new);
        Game leaky = Game.STANDARD.withAbilitySystem(
                each(Kit.TYPE, (world, hero, kit) -> kit.ammo = world.single(hidden).ticks++ % 30));
        Runs.Report run = Runs.simulate(leaky, "seconds=4 clients=1 rtt=50 syncTest=true", null);
        assertThat(run.of("desyncs")).isPositive();
        assertThat((String) run.keys().get("firstDesync")).matches("tick \\d+, entity 256, field Kit.ammo");
    }
}
