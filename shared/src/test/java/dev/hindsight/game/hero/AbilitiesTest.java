package dev.hindsight.game.hero;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.FreezeSystem;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each ability in play at 150 ms. */
class AbilitiesTest {
    private static final int PING = 150;

    private final Story story = Story.on(Yards.FLAT);

    @Test
    void frozenMidLeapIsPulledBack() {
        Actor vault = story.enter("vault", PING, 0, -6);
        Actor rime = story.enter("rime", 0, 0, 0);
        rime.track(vault);
        rime.hold(Buttons.PRIMARY);
        story.until(() -> vault.onServer(Status.TYPE).chill >= Status.FREEZING_CHILL - 8);
        story.run(60);
        vault.tap(Buttons.SHIFT);
        story.until(() -> vault.onServer(Status.TYPE).frozenUntil > 0);
        rime.controls.releaseAll();
        int frozenTick = story.world().tick();

        story.until(() -> vault.picture().eye.z < -6.5);
        assertThat(vault.predicted(Leaping.TYPE))
                .as("his client shows the leap")
                .isNotNull();
        story.run(400);
        assertThat(vault.picture().eye.z).as("and is pulled back").isCloseTo(-6, within(0.01));
        assertThat(vault.predicted(Kit.TYPE).readyTicks[2])
                .as("with the leap unspent")
                .isZero();

        story.forget();
        vault.controls.move(1, 0);
        story.until(() -> vault.predicted(Motion.TYPE).vz != 0);
        assertThat(vault.client.stats.tick - frozenTick - 1).isEqualTo(FreezeSystem.FREEZE_TICKS);
        vault.tap(Buttons.SHIFT);
        story.run(2000);
        assertThat(vault.mispredictions).isEmpty();
        assertThat(vault.cued(Blast.class)).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flint", "vault", "rime", "solder", "quill", "kite"})
    void everyAbilityAnswersOnTheNextTickAndIsPredictedExactly(String hero) {
        for (int slot = 0; slot < 4; slot++) {
            Story fresh = Story.on(Yards.FLAT, setup -> setup.switches.syncTest = true);
            Actor actor = fresh.enter(hero, 400, 0, 0);
            actor.controls.aim(0, -Angles.fromDegrees(15));
            actor.tap(Buttons.ofSlot(slot));
            fresh.nextTickOf(actor);
            assertThat(actor.predicted(Activation.TYPE).slots).isEqualTo(1 << slot);
            fresh.run(2500);
            assertThat(actor.mispredictions).as("slot " + slot).isEmpty();
            assertThat(fresh.figure("desyncs")).isZero();
            assertThat(actor.cues)
                    .filteredOn(Actor.Seen::start)
                    .hasSameSizeAs(fresh.events)
                    .isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"vault, 0", "rime, 0", "rime, 1", "solder, 0", "solder, 1"})
    void whatIsSeenToHitAStrafingTargetDoesHit(String hero, int slot) {
        int button = Buttons.ofSlot(slot);
        story.control().harmless = true;
        Actor shooter = story.enter(hero, PING, 0, 0);
        Actor target = story.enter("flint", 60, 0, -5);
        if (hero.equals("solder") && button == Buttons.SECONDARY) {
            target.onServer(Team.TYPE).side = shooter.onServer(Team.TYPE).side;
        }
        target.strafe(25);
        double speed = Kits.hero(story.world(), shooter.onServer(Kit.TYPE))
                .abilities
                .get(slot)
                .effect
                .travelSpeed();
        double[] lastX = {0};
        shooter.participant.driver = (picture, client) -> {
            Pose pose = shooter.sees(target.hero());
            shooter.aimAt(pose.x + (speed == 0 ? 0 : (pose.x - lastX[0]) * 60 * 5 / speed), 1, pose.z);
            lastX[0] = pose.x;
        };
        story.run(500);
        shooter.hold(button);
        story.run(12_000);
        shooter.controls.releaseAll();
        story.run(1000);

        List<Integer> seen =
                keysOfHits(shooter.cues.stream().filter(Actor.Seen::predicted).toList(), target);
        assertThat(seen).hasSizeGreaterThanOrEqualTo(4).isEqualTo(keysOfHits(story.events, target));
    }

    private static List<Integer> keysOfHits(List<Actor.Seen> events, Actor target) {
        return events.stream()
                .filter(event -> event.kind() != Hit.class && event.target() == target.hero())
                .map(event -> event.inputTick() * 256 + event.ordinal())
                .toList();
    }

    @Test
    void splashIsJudgedWhereTheShooterSawItsVictims() {
        Actor solder = story.enter("solder", 220, 0, 0);
        Actor struck = story.enter("flint", 0, 0, -6);
        Actor runner = story.enter("flint", 0, 1, -6);
        solder.aimAt(0, 1, -6);
        runner.controls.move(0, 1);
        story.run(130);
        solder.tap(Buttons.PRIMARY);
        story.until(() -> !story.happened(Blast.class).isEmpty());
        assertThat(runner.onServer(Pose.TYPE).x).as("out of the radius by now").isGreaterThan(3);
        assertThat(struck.health()).isEqualTo(200 - 25 - 40);
        assertThat(runner.health()).isLessThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flint", "rime"})
    void aHeroWhoHasAlreadyBlinkedTakesNoDamage(String hero) {
        Actor shooter = story.enter("flint", PING, 0, 0);
        Actor target = story.enter(hero, 0, 0, -8);
        int health = target.health();
        shooter.aimAt(0, 1, -8);
        target.controls.aim(Angles.QUARTER, 0);
        target.tap(Buttons.SHIFT);
        story.until(() -> !story.happened(Use.class).isEmpty());
        shooter.tap(Buttons.PRIMARY);
        story.run(1000);

        assertThat(shooter.cued(Shot.class))
                .singleElement()
                .matches(shot -> shot.impact() && shot.surface() == Shot.Surface.BODY);
        assertThat(story.happened(Shot.class).get(0).target()).isEqualTo(target.hero());
        assertThat(shooter.cued(Hit.class)).isEmpty();
        assertThat(target.health()).isEqualTo(health);
    }

    @Test
    void aRocketJumpIsPredictedAndItsDamageIsNot() {
        Actor solder = story.enter("solder", PING, 0, 0);
        solder.controls.aim(0, -Angles.QUARTER);
        solder.tap(Buttons.JUMP);
        solder.tap(Buttons.PRIMARY);
        story.until(() -> solder.predicted(Motion.TYPE).vy > Gait.JUMP_SPEED + 2);
        assertThat(solder.predicted(Health.TYPE).points).isEqualTo(200);
        story.until(() -> solder.onServer(Motion.TYPE).y > 3.5);
        assertThat(solder.health()).isLessThan(200);
        assertThat(solder.mispredictions).isEmpty();
    }

    @Test
    void anIceWallLiftsWhoeverStandsThereAndStopsWhoeverRunsAtIt() {
        Actor rime = story.enter("rime", PING, 0, 0);
        Actor lifted = story.enter("flint", 60, 0, -7.6);
        rime.aimAt(0, 0, -8);
        rime.tap(Buttons.E);
        rime.controls.move(1, 0);
        story.run(2500);
        assertThat(lifted.onServer(Motion.TYPE).y).isCloseTo(3, within(0.05));
        assertThat(rime.onServer(Motion.TYPE).z).isBetween(-7.0, -6.0);
        assertThat(rime.mispredictions).isEmpty();
        assertThat(story.figure("escaped")).isZero();
    }

    @Test
    void aShoveThrowsBackAndASurgeHeals() {
        Actor vault = story.enter("vault", PING, 0, 0);
        Actor solder = story.enter("solder", 60, 0, -2);
        vault.tap(Buttons.E);
        story.run(1200);
        assertThat(solder.onServer(Motion.TYPE).z).isLessThan(-6);
        assertThat(solder.health()).isLessThan(200);
        solder.tap(Buttons.SHIFT);
        story.run(200);
        assertThat(solder.health()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"0, 1.5", "0, 0.4", "2, 0.5"})
    void aShoveSparesAnEnemyBehind(double x, double z) {
        Actor vault = story.enter("vault", PING, 0, 0);
        Actor solder = story.enter("solder", 60, x, z);
        vault.tap(Buttons.E);
        story.run(600);
        assertThat(story.happened(Blast.class)).hasSize(1);
        assertThat(solder.health()).isEqualTo(200);
        assertThat(solder.onServer(Motion.TYPE).z).isCloseTo(z, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -0.5})
    void aShoveThrowsForwardAnEnemyWhoIsNearerThanItsCentre(double z) {
        Actor vault = story.enter("vault", PING, 0, 0);
        Actor solder = story.enter("solder", 60, 0, z);
        vault.tap(Buttons.E);
        story.run(1200);
        assertThat(solder.onServer(Motion.TYPE).z).isLessThan(-3);
    }

    @Test
    void aBarrierBreaksAndComesBackWhole() {
        Actor vault = story.enter("vault", PING, 0, 0);
        Actor flint = story.enter("flint", 60, 0, -10);
        vault.hold(Buttons.SECONDARY);
        story.run(300);
        flint.track(vault);
        flint.hold(Buttons.PRIMARY);
        Pose barrier = story.world().get(vault.hero() + Spawned.BARRIER, Pose.TYPE);
        story.until(() -> !barrier.tangible);
        assertThat(vault.health()).isEqualTo(400);
        flint.controls.releaseAll();
        story.run(500);
        SlotState shown = SlotState.of(vault.picture().world, vault.hero(), 1);
        assertThat(shown.active()).as("on the HUD, though the button is held").isFalse();
        assertThat(shown.readyTick() - story.world().tick()).isCloseTo(Ticks.seconds(4.5), within(5));
        assertThat(story.until(() -> barrier.tangible)).isBetween(4400, 4600);
        story.run(300);
        assertThat(SlotState.of(vault.picture().world, vault.hero(), 1).active())
                .isTrue();
        assertThat(story.world().get(vault.hero() + Spawned.BARRIER, Health.TYPE).points)
                .isEqualTo(600);
    }

    @Test
    void aTurretShootsUntilItIsDestroyed() {
        Actor solder = story.enter("solder", PING, 0, 0);
        Actor flint = story.enter("flint", 60, 6, -10);
        solder.tap(Buttons.E);
        story.until(() -> flint.health() < 190);
        flint.aimAt(0, 0.6, -1.5);
        flint.hold(Buttons.PRIMARY);
        assertThat(story.until(() -> !story.world().exists(solder.hero() + Spawned.SUMMON)))
                .isLessThan(2000);
    }

    @Test
    void theRifleEmptiesReloadsAndCountsHeadShotsDouble() {
        Actor flint = story.enter("flint", PING, 0, 0);
        Actor vault = story.enter("vault", 60, 0, -4);
        flint.aimAt(0, 1.66, -4);
        flint.tap(Buttons.PRIMARY);
        story.run(500);
        assertThat(vault.health()).isEqualTo(400 - 2 * 17);

        flint.controls.aim(Angles.HALF, 0);
        flint.hold(Buttons.PRIMARY);
        story.until(() -> flint.onServer(Kit.TYPE).ammo == 0);
        story.run(1300);
        assertThat(story.happened(Shot.class)).hasSize(30);
        story.run(300);
        assertThat(story.happened(Shot.class)).hasSizeGreaterThan(30);
    }
}
