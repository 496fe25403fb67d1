package dev.hindsight.game.hero;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.mode.payload.Cart;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** At 150 ms, each thing that blocks shots does so where and when the shooter saw it, and not as it now is. */
class BlockersTest {
    private static final int PING = 150;

    @Test
    void theRobot() {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", PING, 0, 0);
        Actor owner = story.enter("flint", 0, -4, -6);
        owner.controls.aim(-Angles.QUARTER, 0);
        owner.tap(Buttons.E);
        assertStopsAShotAtItsTrailingEdge(story, shooter, owner.hero() + Spawned.SUMMON, 0.2);
    }

    @Test
    void theBarrier() {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", PING, 0, 0);
        Actor vault = story.enter("vault", 0, -4, -8);
        vault.controls.aim(Angles.HALF, 0);
        vault.hold(Buttons.SECONDARY);
        vault.controls.move(0, -1);
        assertStopsAShotAtItsTrailingEdge(story, shooter, vault.hero() + Spawned.BARRIER, 1.8);
    }

    @Test
    void aPlatform() {
        Story story = Story.on(Yards.with("", Yards.shuttle(-14, 0, -6.2, -12, 3, -6, 30, 3)));
        assertStopsAShotAtItsTrailingEdge(story, story.enter("flint", PING, 0, 0), 1, 0.8);
    }

    @Test
    void theCart() {
        Story story = Story.payload(Yards.with("", Yards.cartPath(-2, 20, -4)));
        story.control().endless = true;
        story.enter("flint", 0, 1, -6.5);
        Actor shooter = story.enter("flint", PING, 0, 0.5);
        assertStopsAShotAtItsTrailingEdge(story, shooter, story.world().first(Cart.TYPE), 1.1);
    }

    @ParameterizedTest
    @CsvSource({"solder, 2", "rime, 3"})
    void theTurretAndTheIceWallEvenOnceTheyAreGone(String hero, int slot) {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", PING, 0, 0);
        Actor owner = story.enter(hero, 0, 0, -10);
        int blocker = owner.hero() + slot;
        owner.aimAt(0, 0, -5);
        owner.tap(Buttons.E);
        story.run(500);
        shooter.aimAt(0, 0.8, -10);
        story.world().destroy(blocker);
        story.run(32);
        assertThat(story.world().exists(blocker)).isFalse();
        assertThat(shotBy(story, shooter).target()).isEqualTo(blocker);
        story.run(300);
        assertThat(shotBy(story, shooter).target()).isEqualTo(owner.hero());
    }

    @Test
    void anIceWallThatTheShooterHadNotYetSeenStopsNothing() {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", PING, 0, 0);
        Actor rime = story.enter("rime", 0, 0, -10);
        rime.aimAt(0, 0, -5);
        rime.tap(Buttons.E);
        story.run(90);
        shooter.aimAt(0, 1, -10);
        assertThat(shotBy(story, shooter).target()).isEqualTo(rime.hero());
        assertThat(story.world().get(rime.hero() + Spawned.WALL, Pose.TYPE).y)
                .as("it is over head height by now")
                .isGreaterThan(-1);
    }

    /**
     * The blocker travels along x. The shot goes straight ahead, just as the drawn blocker is about to clear the line.
     */
    private static void assertStopsAShotAtItsTrailingEdge(Story story, Actor shooter, int blocker, double drawnX) {
        story.until(() -> shooter.sees(blocker) != null && shooter.sees(blocker).x >= drawnX);
        shooter.aimAt(0, 0.8, shooter.sees(blocker).z);
        assertThat(shotBy(story, shooter).target()).isEqualTo(blocker);

        ShotRay now = new ShotRay();
        now.start(shooter.seat(), shooter.onServer(Team.TYPE).side, ShotRay.Seeks.ENEMIES, 50, 0);
        now.origin.set(shooter.picture().eye);
        Angles.direction(shooter.controls.yaw(), shooter.controls.pitch(), now.direction);
        Traces.againstPresent(story.world(), now, blocker, blocker + 1);
        assertThat(now.entity).as("as it now is, it would not block").isEqualTo(Ids.NONE);
    }

    private static Actor.Seen shotBy(Story story, Actor shooter) {
        story.forget();
        shooter.tap(Buttons.PRIMARY);
        Predicate<Actor.Seen> ours = shot -> shot.seat() == shooter.seat();
        story.until(() -> story.happened(Shot.class).stream().anyMatch(ours));
        return story.happened(Shot.class).stream().filter(ours).findFirst().orElseThrow();
    }
}
