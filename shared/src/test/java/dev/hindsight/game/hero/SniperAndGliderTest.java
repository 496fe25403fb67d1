package dev.hindsight.game.hero;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.weapon.Scopes;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Quill and Kite do that no other hero does, at 150 ms. */
class SniperAndGliderTest {
    private static final int PING = 150;

    private static Story on(LoadedMap map) {
        return Story.on(map, setup -> setup.switches.syncTest = true);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1500, 3"})
    void aShotChargesInTheScope(int waitMs, int times) {
        Story story = on(Yards.FLAT);
        Actor quill = story.enter("quill", PING, 0, 0);
        Actor target = story.enter("vault", 60, 0, -40);
        quill.track(target);
        story.run(100);

        quill.hold(Buttons.SECONDARY);
        story.run(waitMs);
        quill.tap(Buttons.PRIMARY);
        story.nextTickOf(quill);
        assertThat(Scopes.charge(quill.client.net().predictedWorld(), quill.hero()))
                .isZero();
        story.run(400);

        assertThat(400 - target.health()).isEqualTo(times * ((Hitscan) Heroes.QUILL.abilities.get(0).effect).damage());
        assertThat(quill.mispredictions).isEmpty();
    }

    @Test
    void aGrappleAtALedgeLandsHerOnItWithNoRollback() {
        Story story = on(Yards.with(Yards.block(-10, 0, -30, 10, 8, -15)));
        Actor quill = story.enter("quill", PING, 0, 0);
        quill.aimAt(0, 7.7, -15);

        quill.tap(Buttons.SHIFT);
        quill.controls.move(1, 0);
        story.run(2500);

        assertThat(quill.onServer(Motion.TYPE).y).isCloseTo(8, within(0.05));
        assertThat(quill.mispredictions).isEmpty();
        assertThat(story.figure("desyncs")).isZero();
    }

    @Test
    void aGrappleThatMeetsOnlySkyPullsNothingAndIsSoonReadyAgain() {
        Story story = on(Yards.with(Yards.block(-10, 0, -30, 10, 8, -15).replace("stone", "sky1")));
        Actor quill = story.enter("quill", PING, 0, 0);

        quill.tap(Buttons.SHIFT);
        story.run(700);

        assertThat(quill.onServer(Motion.TYPE).z).isZero();
        assertThat(quill.onServer(Kit.TYPE).readyTicks[2])
                .isBetween(1, story.world().tick());
    }

    @Test
    void shotsFromTheRopeAtAGliderAreJudgedAsSheSawThem() {
        Story story = on(Yards.with(Yards.block(-30, 0, -22, 30, 20, -20)));
        story.control().harmless = true;
        Actor quill = story.enter("quill", PING, 0, 0);
        Actor kite = story.enter("kite", 60, -12, -12);
        kite.strafe(60);
        kite.hold(Buttons.SECONDARY);
        quill.aimAt(0, 8, -20);
        quill.tap(Buttons.SHIFT);
        story.run(50);

        quill.track(kite);
        quill.hold(Buttons.SECONDARY);
        quill.hold(Buttons.PRIMARY);
        story.run(3500);
        quill.controls.releaseAll();
        story.run(2000);

        assertThat(story.figure("serverHits")).isGreaterThanOrEqualTo(5);
        assertThat(story.figure("disagreements")).isZero();
    }

    @Test
    void sheGlidesFasterThanARunAndSinksSlowly() {
        Story story = on(Yards.FLAT);
        Actor kite = story.enter("kite", PING, 0, 0);
        kite.controls.move(1, 0);
        kite.hold(Buttons.SECONDARY);
        story.run(1100);

        Motion motion = kite.onServer(Motion.TYPE);
        assertThat(-motion.vz).isGreaterThan(1.4 * Gait.RUN_SPEED);
        assertThat(motion.vy).isBetween(-2.0, -1.0);
        story.run(3000);
        assertThat(kite.mispredictions).isEmpty();
    }

    @Test
    void aGrenadeBouncesOffAWallOntoAnEnemyBehindHer() {
        Story story = on(Yards.with(Yards.block(-10, 0, -4, 10, 8, -3)));
        Actor kite = story.enter("kite", PING, 0, 0);
        Actor behind = story.enter("flint", 60, 0, 2);

        kite.tap(Buttons.PRIMARY);
        story.run(3000);

        assertThat(kite.cued(Blast.class)).extracting(Actor.Seen::target).containsExactly(behind.hero());
        assertThat(behind.health()).isEqualTo(200 - 20 - 46);
        assertThat(kite.mispredictions).isEmpty();
    }

    @Test
    void speedFromAnAllyCostsOneRollbackAndHerOwnCostsNone() {
        Story story = on(Yards.FLAT);
        Actor kite = story.enter("kite", PING, 0, 0);
        Actor ally = story.enter("flint", PING, 2, 0);
        ally.onServer(Team.TYPE).side = kite.onServer(Team.TYPE).side;
        story.run(400);
        story.forget();
        kite.controls.move(1, 0);
        ally.controls.move(1, 0);

        kite.tap(Buttons.SHIFT);
        story.run(2000);
        assertThat(-ally.onServer(Motion.TYPE).vz).isCloseTo(Gait.RUN_SPEED * Gait.HASTED_PACE, within(0.05));
        story.run(3000);

        assertThat(-ally.onServer(Motion.TYPE).vz).isCloseTo(Gait.RUN_SPEED, within(0.05));
        assertThat(ally.mispredictions).hasSize(1);
        assertThat(kite.mispredictions).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"quill, 2", "kite, 1"})
    void nobodyPopsInWhenSheFliesOverAWall(String hero, int slot) {
        double wall = hero.equals("quill") ? 6 : 2.9;
        Story story = on(Yards.with(Yards.block(-60, 0, -9, 60, wall, -8) + Yards.block(-60, 15, -30, 60, 16, 30)));
        Actor flier = story.enter(hero, 200, 0, hero.equals("quill") ? -2 : -7);
        story.enter("flint", 60, 0, -28);
        flier.aimAt(0, 15, -4);

        flier.hold(Buttons.ofSlot(slot));
        story.run(2000);

        assertThat(story.figure("sightings")).isPositive();
        assertThat(story.figure("popIns")).isZero();
    }
}
