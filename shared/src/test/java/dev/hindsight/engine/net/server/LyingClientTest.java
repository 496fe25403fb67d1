package dev.hindsight.engine.net.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.net.Ping;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.story.Inputs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A client that writes its own messages, against the real room. */
class LyingClientTest {
    private final List<Input> ran = new ArrayList<>();
    private final Story story = Story.on(
            Yards.FLAT,
            setup -> setup.probe = new Probe() {
                @Override
                public void commandGiven(
                        int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {
                    if (!guessed && current.namesView()) {
                        ran.add(Inputs.unpacked(current));
                    }
                }
            });
    private final Link link = story.stepper.connect(Story.link(0)).clientEnd;
    private final int hero = Ids.avatar(0);

    LyingClientTest() {
        byte[] hello = Hello.player("liar", "flint").toBytes(Game.STANDARD);
        link.send(hello, hello.length, true);
        story.run(16);
        Ping ping = new Ping();
        ping.peerFirstTick = 1;
        BitWriter out = MessageKind.PING.start(new BitWriter());
        ping.codeRequest(out);
        link.send(out.buffer(), out.length(), true);
        story.run(1600);
    }

    @Test
    void aFastClockMovesNoFaster() {
        Motion motion = story.world().get(hero, Motion.TYPE);
        double from = motion.z;
        int claimed = story.world().tick();
        for (int tick = 0; tick < 50; tick++) {
            send(++claimed, input -> input.forward = Input.AXIS);
            send(++claimed, input -> input.forward = Input.AXIS);
            story.run(16);
        }
        assertThat(from - motion.z).isBetween(4.5, 50 * Ticks.SECONDS * Gait.RUN_SPEED);
    }

    @Test
    void fullDeflectionOnBothAxesMovesNoFaster() {
        for (int tick = 0; tick < 20; tick++) {
            sendNext(input -> input.forward = input.strafe = Input.AXIS);
        }
        Motion motion = story.world().get(hero, Motion.TYPE);
        assertThat(Math.hypot(motion.vx, motion.vz)).isCloseTo(Gait.RUN_SPEED, within(0.05));
    }

    @Test
    void anInputSentAgainDoesNotRunAgain() {
        int tick = story.world().tick() + 1;
        for (int again = 0; again < 30; again++) {
            send(tick, input -> input.pressed = Buttons.PRIMARY);
            story.run(16);
        }
        assertThat(story.happened(Shot.class)).hasSize(1);
    }

    @Test
    void anInputFarAheadIsRefused() {
        send(story.world().tick() + 200, input -> input.pressed = Buttons.PRIMARY);
        story.run(5000);
        assertThat(story.happened(Shot.class)).isEmpty();
        assertThat(link.isOpen()).isTrue();
    }

    @Test
    void aViewOlderThanTheMeasuredDelayIsMovedForward() {
        sendNext(input -> fireAt(input, input.tick - 17));
        assertThat(depthOfLast()).isEqualTo(1 + ViewCheck.ALLOWANCE_TICKS);
    }

    @Test
    void claimingToBeBeyondTheCapBuysNoMore() {
        sendNext(input -> {
            fireAt(input, input.tick - 1);
            input.view.beyondCap = true;
        });
        assertThat(depthOfLast()).isEqualTo(1 + ViewCheck.ALLOWANCE_TICKS);
    }

    @Test
    void aViewCannotGoBackBehindAnEarlierOne() {
        sendNext(input -> fireAt(input, input.tick - 1));
        sendNext(input -> fireAt(input, input.tick - 7));
        assertThat(depthOfLast()).isEqualTo(2);
    }

    @Test
    void aViewThatWasNeverSentBecomesTheNewestThatWas() {
        int newest = story.world().tick();
        send(newest + 10, input -> fireAt(input, newest + 5));
        story.run(16 * 11);
        assertThat(ran.get(0).view.fromTick).isEqualTo(newest);
    }

    @Test
    void aValueOutOfRangeEndsTheConnectionWithAReason() {
        BitWriter out = MessageKind.INPUTS.start(new BitWriter());
        out.bits(story.world().tick() + 1, 12);
        out.signed(1, 4);
        out.flag(false);
        out.golomb(InputBatch.MAX_INPUTS, 2);
        link.send(out.buffer(), out.length(), true);
        story.run(32);
        Packet last = null;
        for (Packet packet = link.poll(); packet != null; packet = link.poll()) {
            last = packet;
        }
        assertThat(last.bytes)
                .isEqualTo(
                        new Goodbye(Goodbye.Reason.MALFORMED, "Malformed message: a value is out of range.").toBytes());
        assertThat(link.isOpen()).isFalse();
        assertThat(story.room().isEmpty()).isTrue();
    }

    private static void fireAt(Input input, int viewTick) {
        input.held = Buttons.PRIMARY;
        input.view.lookAt(viewTick);
    }

    private int depthOfLast() {
        Input last = ran.get(ran.size() - 1);
        return last.view.depthSteps(last.tick) / View.STEPS;
    }

    private void sendNext(Consumer<Input> content) {
        send(story.world().tick() + 1, content);
        story.run(16);
    }

    private void send(int tick, Consumer<Input> content) {
        InputBatch batch = new InputBatch(Game.STANDARD.input);
        batch.ackTick = story.world().tick();
        batch.newestTick = tick;
        batch.count = 1;
        Input input = new Input();
        input.tick = tick;
        input.view.setPresent(tick);
        input.view.lookAt(Math.min(batch.ackTick, tick - 1));
        content.accept(input);
        batch.input(0).pack(input);
        BitWriter out = MessageKind.INPUTS.start(new BitWriter());
        batch.code(out, tick);
        link.send(out.buffer(), out.length(), false);
    }

    @Test
    void aTickThatWasSkippedCannotBeFilledWithAShotLater() {
        int skipped = story.world().tick() + 1;
        story.run(16);
        for (int tick = 0; tick < 15; tick++) {
            sendNext(input -> {});
        }
        send(skipped, input -> {
            fireAt(input, skipped - 1);
            input.pressed = Buttons.PRIMARY;
        });
        story.run(100);

        assertThat(story.happened(Shot.class)).isEmpty();
    }
}
