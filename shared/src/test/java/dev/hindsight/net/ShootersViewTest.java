package dev.hindsight.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.combat.Flight;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.hero.Heroes;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is judged in the past, how far back that may be, and what is judged in the present. */
class ShootersViewTest {
    private final Story story = Story.on(Yards.FLAT);

    private Shot nextShot() {
        story.until(() -> story.world().first(Shot.TYPE) != Ids.NONE);
        return story.world().get(story.world().first(Shot.TYPE), Shot.TYPE);
    }

    @Test
    void aHeadThatHasSinceDuckedIsHitWhereItWasSeen() {
        Actor shooter = story.enter("flint", 200, 0, 0);
        Actor target = story.enter("flint", 0, 0, -4);
        shooter.aimAt(0, 1.6, -4);

        target.hold(Buttons.CROUCH);
        shooter.tap(Buttons.PRIMARY);

        assertThat(nextShot().surface).isEqualTo(Shot.Surface.HEAD);
        assertThat(target.onServer(Pose.TYPE).crouch).isEqualTo(Pose.CROUCH_STEPS);
    }

    @Test
    void aFadingCorrectionMovesTheCameraAndNotTheRay() {
        Actor flint = story.enter("flint", 100, 0, 0);
        flint.onServer(Motion.TYPE).x = 1;
        story.until(() -> flint.client.net().trueEye().x == 1);

        flint.tap(Buttons.PRIMARY);

        assertThat(flint.picture().eye.x).isLessThan(0.5);
        assertThat(nextShot().originX).isEqualTo(1);
    }

    @Test
    void aLatePressStillFiresButNoFurtherBackThanTheCap() {
        Actor shooter = story.enter("flint", 180, 0, 0);
        Actor runner = story.enter("flint", 0, -4, -5);
        runner.controls.move(0, 1);
        shooter.track(runner);
        story.run(600);

        story.cutOff(shooter, 280);
        shooter.tap(Buttons.PRIMARY);
        Shot shot = nextShot();

        assertThat(shot.depthSteps * Ticks.MS / View.STEPS).isEqualTo(RewindCap.DEFAULT_MS);
        assertThat(shot.target)
                .as("the runner has left the place that was aimed at")
                .isEqualTo(Ids.NONE);
    }

    @Test
    void aClientIsToldTheCapAndGivesUpInterpolationDelayBeforeItGuesses() {
        Actor free = underJitterWithACapOf(600);
        Actor squeezed = underJitterWithACapOf(288);

        assertThat(free.client.net().join.cap().ms).isEqualTo(600);
        assertThat(squeezed.client.stats.interpolationMs).isLessThan(free.client.stats.interpolationMs - 10);
        assertThat(squeezed.client.stats.reckoning).isFalse();
    }

    private static Actor underJitterWithACapOf(int capMs) {
        Story capped = Story.on(Yards.FLAT, setup -> setup.maxRewindMs = capMs);
        Conditions link = Story.link(170);
        link.jitterMs = 40;
        Actor flint = capped.join(Hello.player("", "flint"), link);
        capped.run(5000);
        return flint;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 200})
    void aProjectileStartsWithOneTicksFlightAtAnyLag(int roundTripMs) {
        Actor solder = story.enter("solder", roundTripMs, 0, 0);

        solder.tap(Buttons.PRIMARY);
        story.until(() -> story.world().first(Flight.TYPE) != Ids.NONE);

        double stride = Heroes.SOLDER.abilities.get(0).effect.travelSpeed() * Ticks.SECONDS;
        assertThat(story.world().get(story.world().first(Flight.TYPE), Pose.TYPE).z)
                .isCloseTo(-stride, within(0.01));
    }

    @Test
    void onesOwnWallStopsOnesShotThoughItIsNewerThanTheView() {
        Actor rime = story.enter("rime", 220, 0, 0);
        rime.aimAt(0, 0, -4);
        rime.tap(Buttons.E);
        story.run(180);

        rime.controls.aim(0, 0);
        rime.tap(Buttons.PRIMARY);
        Shot shot = nextShot();

        int wall = rime.hero() + Spawned.WALL;
        assertThat(shot.seenTick).isLessThan(story.world().get(wall, Pose.TYPE).epochTick);
        assertThat(shot.target).isEqualTo(wall);
    }

    @ParameterizedTest
    @ValueSource(strings = {"solder", "flint"})
    void aTurretOrRobotShootsAtThePresentWhateverItsOwnersLag(String hero) {
        Actor owner = story.enter(hero, 200, 0, 0);
        story.enter("flint", 0, 3, -10);

        owner.tap(Buttons.E);
        Shot shot = nextShot();

        assertThat(shot.bySummon).isTrue();
        assertThat(shot.seenTick).isEqualTo(story.world().tick() - 1);
    }

    @Test
    void theServersBotsShootAtThePresent() {
        Story bots = Story.of(List.of(Yards.ARENA), RoomSettings.of("test", Deathmatch.MODE), setup -> {});
        World world = bots.world();

        bots.until(() -> world.first(Shot.TYPE) != Ids.NONE);

        assertThat(world.get(world.first(Shot.TYPE), Shot.TYPE).seenTick).isEqualTo(world.tick() - 1);
    }
}
