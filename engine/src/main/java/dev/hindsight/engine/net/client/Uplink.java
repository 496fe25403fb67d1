package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.engine.wire.SnapshotHeader;

/** A client's clock, and what it sends by that clock: pings to set it, and then the inputs of each tick. */
final class Uplink {
    final TickClock clock = new TickClock();
    final InputRing inputs;

    private final Link link;
    private final NetStats stats;
    private final Pinger pinger;
    private final InputBatch batch;
    private int newestSnapshot = Frame.NO_TICK;
    private int missing;
    private final BitWriter out = new BitWriter();

    Uplink(Link link, InputType input, int firstTick, NetStats stats) {
        inputs = new InputRing(input);
        batch = new InputBatch(input);
        this.link = link;
        this.stats = stats;
        pinger = new Pinger(link, firstTick);
    }

    void receivePong(BitReader in, double arrivedMs) {
        pinger.receive(in, arrivedMs);
        stats.rttMs = pinger.roundTripMs();
    }

    /** The header of a snapshot that is newer than all before it says which inputs the server has, and how early they came. */
    void receiveHeader(SnapshotHeader header, double arrivedMs) {
        int skipped = newestSnapshot == Frame.NO_TICK
                ? InputBatch.ACKED_TICKS
                : Math.min(header.tick - newestSnapshot - 1, InputBatch.ACKED_TICKS);
        missing = ((missing << (skipped + 1)) | ((1 << skipped) - 1)) & ((1 << InputBatch.ACKED_TICKS) - 1);
        newestSnapshot = header.tick;
        if (header.hasFeedback) {
            inputs.confirm(header.confirmedTick);
            clock.feedback(arrivedMs, header.confirmedTick, header.earlyMs);
            stats.bufferTicks = header.earlyMs / (double) Ticks.MS;
        }
        stats.snapshots++;
        stats.starvedTicks += header.starved ? 1 : 0;
    }

    /** Pings, and sets a clock that is not running. */
    void keepTime(double nowMs, boolean mayStart) {
        if (clock.stopIfLost(nowMs, pinger.roundTripMs())) {
            pinger.measureAgain();
        }
        pinger.update(nowMs);
        if (!clock.isRunning() && pinger.isReady() && mayStart) {
            clock.start(nowMs, pinger.deadlinePhase());
        }
    }

    /** Sends at most this many of the inputs that the server has not confirmed, and says which snapshots are held. */
    void sendInputs(int most) {
        inputs.fill(batch, most);
        batch.ackTick = newestSnapshot;
        batch.missing = missing;
        batch.code(MessageKind.INPUTS.start(out), batch.newestTick);
        link.send(out.buffer(), out.length(), false);
        stats.bytesUp += out.length();
    }

    double nextTickMs() {
        return clock.isRunning() ? clock.nextTickMs() : Double.NEGATIVE_INFINITY;
    }
}
