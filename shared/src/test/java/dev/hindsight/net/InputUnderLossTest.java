package dev.hindsight.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;
import dev.hindsight.story.Actor;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class InputUnderLossTest {
    private record Batch(int firstTick, int count) {}

    private final List<Command> guesses = new ArrayList<>();
    private final Story story = Story.on(
            Yards.FLAT,
            setup -> setup.probe = new Probe() {
                @Override
                public void commandGiven(
                        int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {
                    if (guessed) {
                        Command copy = new Command();
                        current.unpack(copy.current);
                        presses.unpack(copy.presses);
                        guesses.add(copy);
                    }
                }
            });
    private final Actor flint = story.enter("flint", 60, 0, 0);

    private List<Batch> watchBatches() {
        List<Batch> batches = new ArrayList<>();
        flint.participant.link.up.watch((bytes, sentMs, arrivesMs, lost) -> {
            BitReader in = new BitReader().reset(bytes);
            if (MessageKind.read(in) == MessageKind.INPUTS) {
                InputBatch batch = new InputBatch(Game.STANDARD.input);
                batch.code(in, story.world().tick());
                batches.add(new Batch(batch.input(0).tick, batch.count));
            }
        });
        return batches;
    }

    @Test
    void aMessageHoldsEveryUnconfirmedInputAndAGuessConfirmsNothing() {
        List<Batch> batches = watchBatches();
        int cutTick = story.world().tick();

        story.cutOff(flint, 400);
        story.run(420);

        Batch last = batches.get(batches.size() - 1);
        assertThat(flint.client.stats.snapshotTick)
                .as("it has heard of guessed ticks")
                .isGreaterThan(cutTick + 20);
        assertThat(last.firstTick()).isLessThanOrEqualTo(cutTick + 2);
        assertThat(last.firstTick() + last.count() - 1).isEqualTo(flint.client.stats.tick);
        story.run(300);
        assertThat(batches.get(batches.size() - 1).count()).isLessThan(10);
    }

    @Test
    void aMessageHoldsAtMost64Inputs() {
        List<Batch> batches = watchBatches();

        story.cutOff(flint, 1400);
        story.run(1400);

        assertThat(batches.stream().mapToInt(Batch::count).max()).hasValue(64);
    }

    @Test
    void aGuessKeepsHeldButtonsAndAimWithNoPressAndMovesTheViewOn() {
        flint.controls.aim(Angles.QUARTER, 0);
        flint.hold(Buttons.PRIMARY);
        flint.participant.displayHz = 240;
        flint.participant.driver = (picture, client) -> flint.tap(Buttons.RELOAD);
        story.run(300);

        story.cutOff(flint, 500);
        story.run(240);

        Input first = guesses.get(0).current;
        assertThat(guesses).hasSizeGreaterThan(10).allSatisfy(guess -> {
            assertThat(guess.current.held).isEqualTo(Buttons.PRIMARY);
            assertThat(guess.current.yaw).isEqualTo(Angles.QUARTER);
            assertThat(guess.presses.pressed).isZero();
            assertThat(guess.current.view.depthSteps(guess.current.tick)).isEqualTo(first.view.depthSteps(first.tick));
        });
    }

    @Test
    void aPressThatACooldownRefusesWasSeenAndDoesNotRunLater() {
        flint.tap(Buttons.SHIFT);
        story.run(500);
        flint.tap(Buttons.SHIFT);
        story.run(8000);

        assertThat(story.happened(Use.class)).hasSize(1);
        assertThat(story.figure("presses")).isEqualTo(2);
        assertThat(story.figure("pressesLost")).isZero();
    }
}
