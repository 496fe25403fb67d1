package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.SnapshotHeader;

/**
 * The least that a client can be: it keeps a clock and sends inputs, and reads only the headers of snapshots. It has no
 * world, so its inputs name a snapshot that its owner has seen by other means. A load test runs hundreds of these.
 */
public final class HeaderClient {
    private final InputSampler controls;
    private final NetStats stats;
    private final Uplink uplink;
    private final SnapshotHeader header = new SnapshotHeader();
    private int newestTick;

    public HeaderClient(Link link, int firstTick, InputSampler controls, NetStats stats) {
        this.controls = controls;
        this.stats = stats;
        uplink = new Uplink(link, controls.type, firstTick, stats);
        newestTick = firstTick - 1;
    }

    public void receivePong(BitReader in, double arrivedMs) {
        uplink.receivePong(in, arrivedMs);
    }

    public void receiveSnapshot(BitReader in, double arrivedMs) {
        header.code(in, newestTick);
        if (header.tick > newestTick) {
            newestTick = header.tick;
            uplink.receiveHeader(header, arrivedMs);
        }
    }

    /** Makes and sends the inputs that are due, as aimed at the snapshot of {@code seenTick}. */
    public void update(double nowMs, int seenTick) {
        uplink.keepTime(nowMs, true);
        int before = stats.tick;
        for (int tick; (tick = uplink.clock.takeDueTick(nowMs, true)) != Frame.NO_TICK; ) {
            PackedInput input = uplink.inputs.add(tick);
            controls.take(tick, input);
            input.view.setPresent(tick);
            input.view.lookAt(Numbers.clamp(Math.min(seenTick, newestTick), tick - InputBatch.MAX_INPUTS, tick - 1));
            stats.tick = tick;
        }
        if (stats.tick != before) {
            uplink.sendInputs(InputBatch.MAX_INPUTS);
        }
    }

    public double nextTickMs() {
        return uplink.nextTickMs();
    }
}
