package dev.hindsight.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Size;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;

class RewindTest {
    @Test
    void beyondTheCapShotsAtARunnerHitAndNoImpactShowsBeforeTheServerSaysSo() {
        Story story = Story.on(Yards.FLAT);
        story.control().harmless = true;
        Actor shooter = story.enter("flint", 400, 0, 0);
        Actor runner = story.enter("flint", 40, -22, -10);
        runner.controls.move(0, 1);
        shooter.track(runner);
        story.run(1000);
        shooter.hold(Buttons.PRIMARY);
        story.run(5500);
        shooter.controls.releaseAll();
        story.run(1000);

        List<Actor.Seen> shots = story.happened(Shot.class);
        assertThat(shots).hasSizeGreaterThan(30);
        assertThat(shots.stream().filter(shot -> shot.target() == runner.hero()).count())
                .isGreaterThanOrEqualTo((long) Math.ceil(shots.size() * 0.95));
        assertThat(shooter.cued(Shot.class))
                .filteredOn(Actor.Seen::start)
                .hasSameSizeAs(shots)
                .allMatch(cue -> cue.predicted() && !cue.impact());
        assertThat(shooter.cued(Shot.class))
                .filteredOn(Actor.Seen::impact)
                .hasSameSizeAs(shots)
                .noneMatch(Actor.Seen::predicted);
    }

    @Test
    void aTargetInCoverForLongerThanTheCapIsNeverHit() {
        assertThat(latestHitInCoverMs(288)).isBetween(100, 288 + Ticks.MS);
    }

    @Test
    void raisingTheCapLetsThatTargetBeHit() {
        assertThat(latestHitInCoverMs(700)).isGreaterThan(288 + 4 * Ticks.MS);
    }

    /** A target runs behind a wall, under fire from 500 ms away. */
    private static int latestHitInCoverMs(int capMs) {
        Story story = Story.on(Yards.with(Yards.block(0, 0, -9, 20, 4, -8)), setup -> setup.maxRewindMs = capMs);
        story.control().harmless = true;
        Actor shooter = story.enter("flint", 500, 0, 0);
        Actor target = story.enter("flint", 20, -8, -10);
        shooter.track(target);
        shooter.hold(Buttons.PRIMARY);
        target.controls.move(0, 1);
        story.until(() -> target.onServer(Pose.TYPE).x > 0.35);
        int coveredTick = story.world().tick();
        story.run(1500);
        return story.happened(Hit.class).stream()
                .mapToInt(hit -> (hit.tick() - coveredTick) * Ticks.MS)
                .max()
                .orElseThrow();
    }

    @Test
    void anythingWithAPoseAndAShapeIsRewound() {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", 150, 0, 0);
        Actor target = story.enter("flint", 20, 0, -10);
        int thing = 200;
        Pose pose = Poses.attach(story.world(), thing, -3, 0, -5);
        Size.box(0.6, 3, 0.2).attach(story.world(), thing);
        story.onTick = frame -> pose.x += 0.125;
        story.until(() -> shooter.sees(thing) != null && shooter.sees(thing).x > -0.1);
        shooter.aimAt(0, 1, -10);
        shooter.tap(Buttons.PRIMARY);
        story.until(() -> !story.happened(Shot.class).isEmpty());

        assertThat(pose.x).as("long out of the way by now").isGreaterThan(1);
        assertThat(story.happened(Shot.class).get(0).target()).isEqualTo(thing);
        assertThat(target.health()).isEqualTo(200);
    }

    @Test
    void aClickIsJudgedByTheFrameOnScreenAtTheClick() {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", 100, 0, 0);
        Actor target = story.enter("flint", 20, 0, -5);
        shooter.participant.displayHz = 240;
        story.nextTickOf(shooter);
        shooter.aimAt(0, 1, -5);
        shooter.tap(Buttons.PRIMARY);
        shooter.controls.aim(Angles.QUARTER, 0);
        story.run(500);
        assertThat(story.happened(Hit.class)).extracting(Actor.Seen::target).containsExactly(target.hero());
    }

    @Test
    void aShotAtTheLastHolderOfASeatDoesNotHurtTheNext() {
        Story story = Story.on(Yards.FLAT);
        Actor shooter = story.enter("flint", 220, 0, 0);
        Actor leaver = story.enter("flint", 0, 0, -5);
        int entity = leaver.hero();
        shooter.aimAt(0, 1, -5);
        leaver.client.leave();
        story.run(20);
        Actor newcomer = story.knock(Hello.player("", "flint"), Story.link(0));
        shooter.tap(Buttons.PRIMARY);
        story.run(1000);

        assertThat(newcomer.hero()).isEqualTo(entity);
        assertThat(story.happened(Shot.class)).extracting(Actor.Seen::target).containsExactly(entity);
        assertThat(newcomer.health()).isEqualTo(200);
        assertThat(newcomer.sees(shooter.hero()))
                .as("the first snapshot is whole")
                .isNotNull();
    }
}
