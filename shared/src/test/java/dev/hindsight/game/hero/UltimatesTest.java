package dev.hindsight.game.hero;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.credit.ChargeSystem;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Ultimate;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each ultimate, and what counters it, at 150 ms. */
class UltimatesTest {
    private static final int PING = 150;

    private final Story story = Story.on(Yards.FLAT, setup -> setup.switches.syncTest = true);

    private Actor charged(String hero, double x, double z) {
        Actor actor = story.enter(hero, PING, x, z);
        Ultimates.charge(story.world(), actor.hero(), 10_000);
        story.run(400);
        return actor;
    }

    private double charge(Actor actor) {
        return Ultimates.share(actor.picture().world, actor.hero());
    }

    private int points(Actor actor) {
        return actor.onServer(Ultimate.TYPE).points;
    }

    private void aimAndUse(Actor user, Actor target) {
        user.track(target);
        story.run(100);
        user.tap(Buttons.ULTIMATE);
    }

    @Test
    void damageAndTimeChargeItWithNoRollbackAndTheChargeOutlivesADeath() {
        Actor flint = story.enter("flint", PING, 0, 0);
        Actor target = story.enter("vault", 0, 0, -8);
        int byTime = points(flint);
        assertThat(byTime).isPositive();

        flint.track(target);
        flint.hold(Buttons.PRIMARY);
        story.until(() -> target.health() < 200);
        flint.controls.releaseAll();
        story.run(400);

        assertThat(points(flint) - byTime - (400 - target.health())).isBetween(0, 3 * ChargeSystem.POINTS_PER_SECOND);
        assertThat(flint.mispredictions).isEmpty();

        double before = charge(flint);
        story.kill(flint, target);
        story.until(() -> Statuses.isAlive(story.world(), flint.hero()));
        story.run(400);
        assertThat(charge(flint)).isGreaterThanOrEqualTo(before).isGreaterThan(0.09);
    }

    @Test
    void healingAnAllyChargesItAndHealingOneselfDoesNot() {
        Actor solder = story.enter("solder", PING, 0, 0);
        Actor ally = story.enter("flint", 0, 0, -1);
        ally.onServer(Team.TYPE).side = solder.onServer(Team.TYPE).side;
        HealthChanges.damage(story.world(), ally.hero(), 50);
        HealthChanges.damage(story.world(), solder.hero(), 100);
        int before = points(solder);

        solder.tap(Buttons.SHIFT);
        story.run(500);

        assertThat(points(solder) - before).isBetween(50, 50 + ChargeSystem.POINTS_PER_SECOND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"flint", "vault", "rime", "solder", "quill", "kite"})
    void aReadyOneAnswersOnTheNextTickAndIsPredictedExactlyAndOnlyOnce(String hero) {
        Actor actor = charged(hero, 0, 0);
        actor.controls.aim(0, -Angles.fromDegrees(15));

        actor.tap(Buttons.ULTIMATE);
        story.nextTickOf(actor);
        assertThat(actor.predicted(Activation.TYPE).slots).isEqualTo(1 << Hero.ULTIMATE_SLOT);
        for (int press = 0; press < 90; press++) {
            story.run(100);
            assertThat(charge(actor)).isLessThan(0.02);
            actor.tap(Buttons.ULTIMATE);
        }

        assertThat(story.happened(Use.class)).hasSize(1);
        assertThat(actor.mispredictions).isEmpty();
        assertThat(story.figure("desyncs")).isZero();
    }

    @Test
    void mashingTheKeyAsTheChargeFillsCausesNoRollback() {
        Actor flint = story.enter("flint", PING, 0, 0);
        for (int press = 0; press < 30; press++) {
            if (press == 10) {
                Ultimates.charge(story.world(), flint.hero(), 10_000);
            }
            flint.tap(Buttons.ULTIMATE);
            story.run(32);
        }

        assertThat(story.happened(Use.class)).hasSize(1);
        assertThat(flint.mispredictions).isEmpty();
    }

    @Test
    void aChangeOfHeroEmptiesIt() {
        Actor player = charged("flint", 0, 0);
        player.request(Request.Kind.HERO, Game.STANDARD.heroIndex("kite"));
        story.kill(player, null);
        story.until(() -> Statuses.isAlive(story.world(), player.hero()));

        assertThat(points(player)).isZero();
    }

    @Test
    void overclockFiresMoreThanTwoMagazinesWithoutAReload() {
        Actor flint = charged("flint", 0, 0);
        flint.tap(Buttons.ULTIMATE);
        flint.hold(Buttons.PRIMARY);
        story.run(6000);

        assertThat(story.happened(Shot.class)).hasSizeGreaterThan(85);
        assertThat(flint.mispredictions).isEmpty();
    }

    @Test
    void quakeStunsAllButThoseBehindABarrier() {
        Actor vault = charged("vault", 0, 0);
        Actor exposed = story.enter("flint", 60, 4, -8);
        Actor shielded = story.enter("vault", 60, 0, -14);
        shielded.controls.aim(Angles.TURN / 2, 0);
        shielded.hold(Buttons.SECONDARY);
        story.run(300);

        vault.tap(Buttons.ULTIMATE);
        story.until(() -> !story.happened(Blast.class).isEmpty());
        story.run(1500);

        assertThat(Statuses.canAct(exposed.onServer(Status.TYPE), story.world().tick()))
                .isFalse();
        assertThat(shielded.onServer(Status.TYPE).stunnedUntil).isZero();
        assertThat(shielded.health()).isEqualTo(400);
    }

    @Test
    void whiteoutFreezesWhoStaysAndNotWhoRunsOut() {
        Actor rime = charged("rime", 0, 0);
        Actor stays = story.enter("flint", 60, 0, -12);
        Actor runs = story.enter("flint", 60, 2, -13);

        aimAndUse(rime, stays);
        story.until(() -> runs.sees(rime.hero() + Spawned.AREA) != null);
        story.run(300);
        runs.controls.move(1, 0);
        story.run(4000);

        assertThat(stays.onServer(Status.TYPE).frozenUntil).isPositive();
        assertThat(runs.onServer(Status.TYPE).frozenUntil).isZero();
    }

    @Test
    void aBeaconHealsUntilItIsShotDown() {
        Actor solder = charged("solder", 0, 0);
        Actor enemy = story.enter("flint", 60, 12, -2);
        HealthChanges.damage(story.world(), solder.hero(), 150);
        int core = solder.hero() + Spawned.AREA;

        solder.tap(Buttons.ULTIMATE);
        story.run(1800);
        assertThat(solder.health()).isEqualTo(200);

        enemy.aimAt(0, 0.7, enemy.sees(core).z);
        enemy.hold(Buttons.PRIMARY);
        assertThat(story.until(() -> !story.world().exists(core))).isLessThan(3200);
    }

    @Test
    void starfallKillsInTheOpenAfterAWarningLongEnoughToRunFrom() {
        Actor quill = charged("quill", 0, 0);
        Actor stays = story.enter("flint", 60, 0, -50);
        Actor runs = story.enter("flint", 60, 0, -52);

        aimAndUse(quill, stays);
        story.until(() -> runs.sees(quill.hero() + Spawned.AREA) != null);
        story.run(250);
        runs.controls.move(1, 0);
        story.run(2000);

        assertThat(stays.health()).isZero();
        assertThat(runs.health()).isEqualTo(200);
    }

    @Test
    void aCycloneDragsEnemiesTogether() {
        Actor kite = charged("kite", 0, 0);
        Actor middle = story.enter("vault", 60, 0, -15);
        Actor outside = story.enter("vault", 60, 6, -15);

        aimAndUse(kite, middle);
        story.run(3000);

        assertThat(Poses.distance(middle.onServer(Pose.TYPE), outside.onServer(Pose.TYPE)))
                .isLessThan(3.5);
    }

    @Test
    void aHiddenEnemysUltimateIsHeardAtAnyDistance() {
        Story walled = Story.on(Yards.with(Yards.block(-100, 0, -6, 100, 30, -4)));
        Actor far = walled.enter("flint", 60, 0, -80);
        Actor user = walled.enter("flint", 60, 0, 0);
        Ultimates.charge(walled.world(), user.hero(), 10_000);
        walled.run(400);

        user.tap(Buttons.ULTIMATE);
        walled.run(400);

        assertThat(far.sees(user.hero())).isNull();
        assertThat(far.cued(Noise.class)).extracting(Actor.Seen::ability).containsExactly("overclock");
    }
}
