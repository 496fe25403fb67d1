package dev.hindsight.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.game.Game;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Runs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The two switches of {@code --off} whose work shows on the screen, and in no row of the netcode's table. */
class SwitchesTest {
    private static Story with(String off) {
        return Story.on(Yards.FLAT, setup -> setup.switches = Runs.options(Game.STANDARD, "off=" + off).switches);
    }

    /** A runner at 200 ms is nudged sideways on the server. Gives the furthest that its eye then goes back in a frame. */
    private static double setbackMetres(Story story) {
        Actor flint = story.enter("flint", 200, 0, 0);
        flint.controls.move(1, 0);
        story.run(1000);
        List<Double> drawn = new ArrayList<>();
        flint.participant.driver = (picture, client) -> drawn.add(picture.eye.z);

        flint.onServer(Motion.TYPE).x += 0.5;
        story.run(500);

        return IntStream.range(1, drawn.size())
                .mapToDouble(frame -> drawn.get(frame) - drawn.get(frame - 1))
                .max()
                .orElseThrow();
    }

    @Test
    void withoutReconciliationACorrectionThrowsAwayARoundTripOfRunning() {
        assertThat(setbackMetres(with(""))).isNegative();
        assertThat(setbackMetres(with("reconciliation"))).isGreaterThan(1);
    }

    /** The places at which a 240 Hz display shows a runner, over 25 ticks. */
    private static int placesDrawn(Story story) {
        Actor runner = story.enter("flint", 60, 0, 0);
        Actor watcher = story.enter("flint", 60, 10, 10);
        watcher.participant.displayHz = 240;
        runner.controls.move(1, 0);
        story.run(1000);
        Set<Double> places = new HashSet<>();
        watcher.participant.driver = (picture, client) -> places.add(watcher.sees(runner.hero()).z);
        story.run(25 * Ticks.MS);
        return places.size();
    }

    @Test
    void withoutInterpolationOthersMoveOnlyWhenASnapshotComes() {
        assertThat(placesDrawn(with(""))).isGreaterThan(90);
        assertThat(placesDrawn(with("interpolation"))).isBetween(25, 26);
    }
}
