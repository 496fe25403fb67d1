package dev.hindsight.lab;

import static dev.hindsight.engine.ecs.Systems.each;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.game.Game;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Inputs;
import dev.hindsight.story.Runs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import org.junit.jupiter.api.Test;

/** The figures that a healthy run leaves at 0 do move when their fault is there. */
class ReportTest {
    @Test
    void tenSecondsOfRunningAtAWallIsStuckOnce() {
        Story story = Story.on(Yards.with(Yards.block(-5, 0, -1.6, 5, 3, -0.6)));
        Actor flint = story.enter("flint", 60, 0, 0);
        story.run(11_000);

        flint.controls.move(1, 0);
        story.run(9900);
        assertThat(story.figure("stuck")).as("standing still is not").isZero();
        story.run(300);
        assertThat(story.figure("stuck")).isOne();
    }

    @Test
    void eachTickThatAHeroEndsInsideABrushIsAnEscape() {
        Game faulty =
                Game.STANDARD.withAbilitySystem(each(Command.TYPE, Motion.TYPE, (world, hero, command, motion) -> {
                    if (command.presses.pressed != 0) {
                        Motions.place(motion, 5, 0.01, 0);
                    }
                }));
        Story story = Story.on(Yards.with(Yards.block(5, 0, -10, 25, 20, 10)), setup -> setup.game = faulty);
        Actor flint = story.enter("flint", 60, 0, 0);
        assertThat(story.figure("escaped")).isZero();

        flint.tap(Buttons.RELOAD);
        story.run(500);

        assertThat(story.figure("escaped")).isOne();
    }

    @Test
    void aPressThatTheSimulationIsGivenAgainIsDoubled() {
        Story story = Story.on(Yards.FLAT);
        Actor flint = story.enter("flint", 60, 0, 0);
        flint.tap(Buttons.JUMP);
        story.until(() -> flint.onServer(Command.TYPE).presses.pressed != 0);
        assertThat(story.figure("pressesDoubled")).isZero();

        // No client can make the real input buffer do this, so the report's own probe is told of the command again.
        PackedInput again = Inputs.packed(flint.onServer(Command.TYPE).presses);
        story.stepper.setup.probe.commandGiven(flint.seat(), again, again, false, 0);

        assertThat(story.figure("pressesDoubled")).isOne();
    }

    @Test
    void whenNoInputEverArrivesEveryTickIsStarved() {
        Runs.Report run = Runs.simulate("loss=100 seconds=5 clients=2");

        assertThat(run.of("starvedTicks")).isPositive().isEqualTo(run.of("clientTicks"));
    }
}
