package dev.hindsight.net;

import dev.hindsight.ecs.Frame;
import dev.hindsight.game.input.Input;
import dev.hindsight.math.Numbers;
import dev.hindsight.wire.BitReader;
import dev.hindsight.wire.BitWriter;
import dev.hindsight.wire.InputBatch;
import dev.hindsight.wire.MessageKind;
import dev.hindsight.wire.SnapshotHeader;

/**
 * The least that a client can be: it keeps a clock and sends inputs, and reads only the headers of snapshots. It has no
 * world, so its inputs name a snapshot that its owner has seen by other means. A load test runs hundreds of these.
 */
public final class HeaderClient {
    private final Link link;
    private final Controls controls;
    private final NetStats stats;
    private final Pinger pinger;
    private final TickClock clock = new TickClock();
    private final InputRing inputs = new InputRing();
    private final SnapshotHeader header = new SnapshotHeader();
    private final InputBatch batch = new InputBatch();
    private final BitWriter out = new BitWriter();
    private int newestTick;

    public HeaderClient(Link link, int firstTick, Controls controls, NetStats stats) {
        this.link = link;
        this.controls = controls;
        this.stats = stats;
        pinger = new Pinger(link, firstTick);
        newestTick = firstTick;
    }

    public void receivePong(BitReader in, double arrivedMs) {
        pinger.receive(in, arrivedMs);
    }

    public void receiveSnapshot(BitReader in, double arrivedMs) {
        header.code(in, newestTick);
        newestTick = header.tick;
        if (header.hasFeedback) {
            inputs.confirm(header.confirmedTick);
            clock.feedback(arrivedMs, header.confirmedTick, header.earlyMs);
        }
        stats.snapshots++;
        stats.starvedTicks += header.starved ? 1 : 0;
    }

    /** Makes and sends the inputs that are due, as aimed at the snapshot of {@code seenTick}. */
    public void update(double nowMs, int seenTick) {
        if (clock.stopIfLost(nowMs, pinger.roundTripMs())) {
            pinger.measureAgain();
        }
        pinger.update(nowMs);
        if (!clock.isRunning() && pinger.isReady()) {
            clock.start(nowMs, pinger.deadlinePhase());
        }
        int before = stats.tick;
        for (int tick = clock.takeDueTick(nowMs, true); tick != Frame.NO_TICK; tick = clock.takeDueTick(nowMs, true)) {
            Input input = inputs.add(tick);
            controls.take(tick, input);
            input.view.setPresent(tick);
            input.view.lookAt(Numbers.clamp(Math.min(seenTick, newestTick), tick - InputBatch.MAX_INPUTS, tick - 1));
            stats.tick = tick;
        }
        if (stats.tick != before) {
            inputs.fill(batch, InputBatch.MAX_INPUTS);
            batch.ackTick = newestTick;
            batch.code(MessageKind.INPUTS.start(out), batch.newestTick);
            link.send(out.buffer(), out.length(), false);
            stats.bytesUp += out.length();
        }
    }

    public double nextTickMs() {
        return clock.isRunning() ? clock.nextTickMs() : Double.NEGATIVE_INFINITY;
    }
}
