package dev.hindsight.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.game.Game;
import dev.hindsight.game.input.Input;
import dev.hindsight.story.Inputs;
import java.util.List;
import org.junit.jupiter.api.Test;

class BitsTest {
    @Test
    void theLayoutOfBitsIsFixed() {
        BitWriter out = new BitWriter();
        out.flag(true);
        out.golomb(5, 0);
        out.signed(-2, 1);
        out.ranged(7, 0, 63);
        assertThat(out.toBytes()).containsExactly(0xA9, 0x1E);
    }

    @Test
    void everyCodeReadsBackAnyValue() {
        Seeds.forEach(3000, dice -> {
            int value = dice.chance(0.1)
                    ? List.of(0, -1, Integer.MIN_VALUE, Integer.MAX_VALUE).get(dice.below(4))
                    : dice.next() >> dice.below(32);
            int order = dice.below(8);
            BitWriter out = new BitWriter();
            out.signed(value, order);
            out.bits(value, 32);
            out.shortTick(value, 10, 0);
            BitReader in = new BitReader().reset(out.toBytes());
            assertThat(List.of(
                            in.signed(0, order), in.bits(0, 32), in.shortTick(0, 10, value + dice.below(1000) - 500)))
                    .containsOnly(value);
        });
    }

    @Test
    void anyStretchOfBitsCanBeAppendedAtAnyOffset() {
        Seeds.forEach(1000, dice -> {
            // The lengths cross the one at which a writer first grows.
            int length = 2000 + dice.below(100);
            int from = dice.below(length);
            int end = dice.chance(0.5) ? length : from + dice.below(length - from);
            int offset = dice.below(8);
            BitWriter source = new BitWriter();
            BitWriter expected = new BitWriter();
            expected.bits(-1, offset);
            for (int at = 0; at < length; at++) {
                expected.bits(source.bits(dice.below(2), 1), at >= from && at < end ? 1 : 0);
            }
            BitWriter out = new BitWriter();
            out.bits(-1, offset);
            out.append(source, from, end);
            assertThat(out.bitCount()).isEqualTo(offset + end - from);
            assertThat(out.toBytes()).isEqualTo(expected.toBytes());
        });
    }

    @Test
    void aClaimedLengthIsRefusedBeforeItIsAllocated() {
        BitWriter out = new BitWriter();
        out.golomb(Integer.MAX_VALUE - 16, 3);
        assertThatThrownBy(() -> new BitReader().reset(out.toBytes()).bytes(new byte[0], Integer.MAX_VALUE))
                .isInstanceOf(MalformedException.class);
    }

    @Test
    void anyBatchOfInputsArrivesExactly() {
        Seeds.forEach(300, dice -> {
            InputBatch sent = randomBatch(dice);
            BitWriter out = new BitWriter();
            sent.code(out, 0);
            InputBatch received = new InputBatch(Game.STANDARD.input);
            received.code(new BitReader().reset(out.toBytes()), sent.newestTick - 20);
            assertThat(received.ackTick).isEqualTo(sent.ackTick);
            assertThat(received.count).isEqualTo(sent.count);
            for (int index = 0; index < sent.count; index++) {
                String[] unnamed =
                        sent.input(index).namesView() ? new String[] {"fields"} : new String[] {"fields", "view"};
                assertThat(received.input(index))
                        .usingRecursiveComparison()
                        .ignoringFields(unnamed)
                        .isEqualTo(sent.input(index));
            }
        });
    }

    @Test
    void aMutatedBatchIsRefusedOrStaysInRange() {
        Seeds.forEach(5000, dice -> {
            BitWriter out = new BitWriter();
            randomBatch(dice).code(out, 0);
            InputBatch batch = new InputBatch(Game.STANDARD.input);
            try {
                batch.code(new BitReader().reset(Seeds.mutate(out.toBytes(), dice)), 70_000);
            } catch (MalformedException refused) {
                return;
            }
            for (int index = 0; index < batch.count; index++) {
                Input input = Inputs.unpacked(batch.input(index));
                assertThat(Math.max(Math.abs(input.forward), Math.abs(input.strafe)))
                        .isLessThanOrEqualTo(Input.AXIS);
                assertThat(Math.abs(input.pitch)).isLessThanOrEqualTo(Input.MAX_PITCH);
                assertThat(!batch.input(index).namesView() || input.view.eyeDepthSteps(input.tick) >= View.STEPS)
                        .isTrue();
            }
        });
    }

    private static InputBatch randomBatch(Dice dice) {
        InputBatch batch = new InputBatch(Game.STANDARD.input);
        batch.newestTick = 70_000 + dice.below(100);
        batch.ackTick = batch.newestTick - dice.below(70);
        batch.count = 1 + dice.below(dice.chance(0.8) ? 6 : InputBatch.MAX_INPUTS);
        for (int index = 0; index < batch.count; index++) {
            Input input = new Input();
            if (index > 0 && dice.chance(0.5)) {
                batch.input(index - 1).unpack(input);
            } else {
                input.held = dice.below(1 << Game.STANDARD.input.buttons);
                input.pressed = dice.chance(0.3) ? dice.below(1 << Game.STANDARD.input.buttons) : 0;
                input.forward = dice.below(15) - Input.AXIS;
                input.yaw = Angles.wrap(dice.next() * Input.AIM_STEP);
                input.pitch = (dice.below(Input.MAX_PITCH) - Input.MAX_PITCH / 2) * Input.AIM_STEP;
            }
            input.tick = batch.newestTick - batch.count + 1 + index;
            input.view.lookBack(input.tick, View.STEPS + dice.below(600));
            input.view.eyeBack(input.tick, View.STEPS + dice.below(200));
            batch.input(index).pack(input);
        }
        return batch;
    }
}
