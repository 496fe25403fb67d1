package dev.hindsight.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.room.client.Ruling;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** At 200 ms, a shooter sees a hit that the server has a reason to refuse, and is told which. */
class RulingsTest {
    private final Story story = Story.on(Yards.FLAT);
    private final Actor shooter = story.enter("flint", 200, 0, 0);

    private Ruling fireAt(Actor target, Runnable meanwhileOnTheServer) {
        shooter.track(target);
        story.run(200);
        meanwhileOnTheServer.run();
        story.run(20);
        shooter.tap(Buttons.PRIMARY);
        story.run(2000);
        assertThat(shooter.client.hits.predicted).isOne();
        return shooter.client.hits.takeRuling();
    }

    private void assertCause(String cause) {
        assertThat(story.figure("disagreements")).isOne();
        assertThat(((Map<?, ?>) story.measured.report().get("disagreementsByCause")).get(cause))
                .isEqualTo(1);
    }

    @Test
    void aHitThatCountsNeedsNoWord() {
        assertThat(fireAt(story.enter("flint", 0, 0, -8), () -> {})).isNull();
    }

    @Test
    void theShooterWasDead() {
        assertThat(fireAt(story.enter("flint", 0, 0, -8), () -> story.kill(shooter, null)))
                .isEqualTo(Ruling.YOU_WERE_DEAD);
        assertCause("dead");
    }

    @Test
    void theShooterWasFrozen() {
        Runnable freeze =
                () -> shooter.onServer(Status.TYPE).frozenUntil = story.world().tick() + 60;
        assertThat(fireAt(story.enter("flint", 0, 0, -8), freeze)).isEqualTo(Ruling.YOU_WERE_FROZEN);
        assertCause("stunned");
    }

    @Test
    void theShooterHadBeenPushed() {
        assertThat(fireAt(story.enter("flint", 0, 0, -8), () -> Motions.push(shooter.onServer(Motion.TYPE), 14, 5, 0)))
                .isEqualTo(Ruling.YOU_HAD_MOVED);
        assertCause("displaced");
    }

    @Test
    void theShotCameLate() {
        Actor runner = story.enter("flint", 0, -3, -8);
        runner.controls.move(0, 1);
        assertThat(fireAt(runner, () -> story.cutOff(shooter, 500))).isEqualTo(Ruling.LATE);
        assertCause("late");
    }

    @ParameterizedTest
    @CsvSource({"flint, THEY_BLINKED", "rime, THEY_SHELTERED"})
    void theTargetHadEscaped(String hero, Ruling expected) {
        Actor target = story.enter(hero, 0, 0, -8);
        assertThat(fireAt(target, () -> target.tap(Buttons.SHIFT))).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theTargetWasDeadWhichNeedsNoWordAfterOnesOwnKill(boolean own) {
        Actor target = story.enter("flint", 0, 0, -8);
        assertThat(fireAt(target, () -> story.kill(target, own ? shooter : null)))
                .isEqualTo(own ? null : Ruling.THEY_WERE_DEAD);
    }
}
