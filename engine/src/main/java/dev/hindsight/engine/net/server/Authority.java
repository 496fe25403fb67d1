package dev.hindsight.engine.net.server;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Repacking;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.interest.Interest;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Ping;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.rewind.LagCompensation;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.engine.wire.SnapshotHeader;
import dev.hindsight.engine.wire.SnapshotWriter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The server's half of the netcode. On each tick, its owner hands it the clients' messages and calls {@link #runTick}.
 * With each message comes the time at which that tick was due, on the clock that stamps the packets.
 */
public final class Authority {
    /** A client that claims a longer delay, in order to be shown more, gains nothing past this. */
    private static final int MAX_LEAD_TICKS = 40;

    private static final int SIGN_OF_LIFE_TICKS = 16;

    public final World world;
    public final History history;
    public final RewindCap cap;

    private final Schedule schedule;
    private final Switches switches;
    private final Probe probe;
    private final List<Peer> peers = new ArrayList<>();
    private final FrameRing frames;
    private final SnapshotWriter snapshots;

    private final SnapshotHeader header = new SnapshotHeader();
    private final InputBatch batch;
    private final GameDefinition game;
    private final Ping ping = new Ping();
    private final BitWriter out = new BitWriter();
    private int stillTicks;

    public Authority(GameDefinition game, int lastTick, RewindCap cap, Switches switches, Probe probe) {
        history = game.newHistory(cap.historyTicks());
        world = game.newWorld(history);
        this.game = game;
        batch = new InputBatch(game.input());
        Frames.setTick(world, lastTick);
        schedule = game.schedule();
        frames = new FrameRing(game.schema(), SnapshotHeader.MAX_BASE_AGE + 1);
        snapshots = new SnapshotWriter(game.schema());
        this.cap = cap;
        this.switches = switches;
        this.probe = probe;
    }

    /** Connects a spectator who is sent this stream, and not the present. */
    public Peer connect(Link link, int entity, DelayedStream stream) {
        Peer peer = connect(link, Ids.NONE, entity, null);
        peer.stream = stream;
        return peer;
    }

    /** With no interest, the client is sent everything. */
    public Peer connect(Link link, int seat, int entity, @Nullable Interest interest) {
        Peer peer = new Peer(link, game, interest, seat, entity, nextTick());
        peers.add(peer);
        return peer;
    }

    public void disconnect(Peer peer) {
        peers.remove(peer);
        if (world.has(peer.entity, game.input().command)) {
            peer.inputs.current.release();
            peer.inputs.current.giveTo(world, peer.entity);
        }
    }

    /** While the match is paused, the tick's time is that of the resume, or infinite if there is none yet. */
    public void receivePing(Peer peer, BitReader in, double arrivedMs, double tickTimeMs) {
        ping.codeRequest(in);
        in.expectEnd();
        peer.listening |= ping.peerFirstTick == peer.firstTick;
        if (ping.peerFirstTick == peer.firstTick && tickTimeMs != Double.POSITIVE_INFINITY) {
            ping.tick = nextTick();
            ping.waitedMs = Numbers.floor(tickTimeMs - arrivedMs);
            ping.codeAnswer(MessageKind.PONG.start(out));
            peer.link.send(out.buffer(), out.length(), false);
        }
    }

    public void receiveInputs(Peer peer, BitReader in, double arrivedMs, double tickTimeMs) {
        batch.code(in, nextTick());
        in.expectEnd();
        peer.sent.acknowledge(batch.ackTick, batch.missing);
        if (peer.sent.ackTick() == Frame.NO_TICK) {
            return;
        }
        int sentTick = peer.sent.ackTick() + world.tick() - newestTickFor(peer);
        peer.negatedRoundTripMs.add(arrivedMs, timeOf(sentTick, tickTimeMs) - arrivedMs);
        peer.views.measure(arrivedMs, batch.newestTick);
        for (int index = 0; index < batch.count; index++) {
            accept(peer, batch.input(index), arrivedMs, tickTimeMs);
        }
    }

    /** Runs one input of each client, simulates, and sends the snapshots. Returns the tick's frame. */
    public Frame runTick() {
        for (int index = 0; index < peers.size(); index++) {
            giveCommand(peers.get(index));
        }
        world.single(LagCompensation.TYPE).useSweptBoxes = switches.isOn(Mechanism.BOUNDS);
        schedule.run(world);
        Frame frame = frames.slotFor(world.tick());
        Repacking.pack(world, frames.slotFor(world.tick() - 1), frame);
        history.recordAll(world);
        for (int index = 0; index < peers.size(); index++) {
            disclose(peers.get(index), frame);
            if (world.tick() % switches.snapshotEveryTicks == 0) {
                sendSnapshot(peers.get(index));
            }
        }
        return frame;
    }

    /**
     * Call it in place of {@link #runTick} while the match is paused, and connect every client afresh when the pause
     * begins. Each is shown the last tick, and sets its clock by the resume, so that all start together.
     */
    public void standStill() {
        stillTicks++;
        Frame frame = frames.at(world.tick());
        for (Peer peer : peers) {
            if (frame == null || !peer.listening || peer.link.isReliableChannelCongested()) {
                continue;
            }
            if (newestTickFor(peer) != Frame.NO_TICK && !peer.sent.wasSent(newestTickFor(peer))) {
                disclose(peer, frame);
                peer.arrivals.report(header);
                writeAndSend(peer, MessageKind.STILL, true);
            } else if (stillTicks % SIGN_OF_LIFE_TICKS == 0) {
                MessageKind.STILL.start(out).flag(false);
                peer.link.send(out.buffer(), out.length(), true);
            }
        }
    }

    private void accept(Peer peer, PackedInput received, double arrivedMs, double tickTimeMs) {
        if (peer.inputs.wants(received.tick, nextTick())) {
            if (received.namesView()) {
                peer.views.check(received, cap, switches.fixedDelayTicks());
            }
            peer.inputs.add(received, nextTick());
            peer.arrivals.arrived(timeOf(received.tick, tickTimeMs) - arrivedMs);
        }
    }

    private void giveCommand(Peer peer) {
        InputBuffer inputs = peer.inputs;
        inputs.take(nextTick());
        limitView(inputs.current.view);
        limitView(inputs.presses.view);
        inputs.current.giveTo(world, peer.entity, inputs.presses);
        if (peer.seat != Ids.NONE) {
            probe.commandGiven(
                    peer.seat, inputs.current, inputs.presses, inputs.starved(), inputs.waitingAfter(nextTick()));
        }
    }

    /** The cap counts from the tick on which an input runs, so holding a shot back buys no older moment. */
    private void limitView(View view) {
        if (!switches.isOn(Mechanism.REWIND)) {
            view.lookAt(world.tick());
        } else if (view.depthSteps(nextTick()) > cap.steps || view.fromTick < nextTick() - cap.historyTicks()) {
            view.lookBack(nextTick(), Math.min(view.depthSteps(nextTick()), cap.steps));
        }
        int deepestEye = Math.max(cap.steps, View.MAX_EYE_LAG * View.STEPS);
        if (view.eyeDepthSteps(nextTick()) > deepestEye) {
            view.eyeBack(nextTick(), deepestEye);
        }
    }

    private void disclose(Peer peer, Frame frame) {
        if (!peer.listening || peer.stream != null) {
            return;
        }
        if (peer.interest != null && switches.isOn(Mechanism.CULLING)) {
            int leadTicks = peer.views.delayTicks(MAX_LEAD_TICKS) + switches.fixedDelayTicks();
            peer.disclosure.show(world, frame, peer.interest, leadTicks);
        } else {
            peer.disclosure.showAll(frame);
        }
    }

    private void sendSnapshot(Peer peer) {
        peer.arrivals.report(header);
        // A client that is behind is skipped before any work is done for it.
        int tick = newestTickFor(peer);
        if (peer.listening && !peer.link.isCongested() && tick != Frame.NO_TICK && !peer.sent.wasSent(tick)) {
            writeAndSend(peer, MessageKind.SNAPSHOT, false);
        }
    }

    private int newestTickFor(Peer peer) {
        return peer.stream == null ? world.tick() : peer.stream.newestTick;
    }

    private void writeAndSend(Peer peer, MessageKind kind, boolean mustArrive) {
        DelayedStream stream = peer.stream;
        header.tick = newestTickFor(peer);
        header.starved = peer.inputs.starved();
        header.confirmedTick = peer.inputs.confirmedTick();
        boolean reliable = peer.link.isReliable();
        peer.sent.chooseBase(header, reliable);
        int eventTicks = peer.sent.chooseEventTicks(header.tick, reliable);
        kind.start(out);
        if (kind == MessageKind.STILL) {
            out.flag(true);
        }
        header.code(out, header.tick);
        if (stream == null) {
            snapshots.write(out, header, frames, peer.disclosure, peer.seat, eventTicks);
        } else {
            stream.writer.write(out, header, stream.frames, stream.disclosure, Ids.NONE, eventTicks);
        }
        peer.link.send(out.buffer(), out.length(), mustArrive);
        peer.sent.sent(header.tick, eventTicks, reliable);
    }

    private double timeOf(int tick, double tickTimeMs) {
        return tickTimeMs + (tick - nextTick()) * (double) Ticks.MS;
    }

    private int nextTick() {
        return world.tick() + 1;
    }
}
