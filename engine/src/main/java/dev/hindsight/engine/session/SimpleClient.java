package dev.hindsight.engine.session;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.net.MatchClient;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.client.InputSampler;
import dev.hindsight.engine.net.client.JoinInfo;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.MessageKind;
import org.jspecify.annotations.Nullable;

/** The client of a {@link SimpleServer}. */
public final class SimpleClient implements MatchClient {
    public final InputSampler controls;
    public final NetStats stats = new NetStats();

    private final GameDefinition game;
    private final Link link;
    private final Switches switches;
    private final Probe probe;
    private final BitReader in = new BitReader();
    private @Nullable NetClient net;
    private String fault = "";

    public SimpleClient(GameDefinition game, Link link) {
        this(game, link, new Switches(), Probe.NONE);
    }

    public SimpleClient(GameDefinition game, Link link, Switches switches, Probe probe) {
        this.game = game;
        this.link = link;
        this.switches = switches;
        this.probe = probe;
        controls = new InputSampler(game.input());
    }

    @Override
    public void update(double nowMs) {
        for (Packet packet = link.poll(); packet != null && fault.isEmpty(); packet = link.poll()) {
            try {
                receive(packet);
            } catch (MalformedException malformed) {
                fault = "The server's message was refused: " + malformed.getMessage() + ".";
                link.close(fault);
            }
        }
        if (net != null && link.isOpen()) {
            net.update(nowMs);
        }
    }

    private void receive(Packet packet) {
        MessageKind kind = MessageKind.read(in.reset(packet.bytes));
        stats.bytesDown += packet.bytes.length;
        if (kind == MessageKind.WELCOME) {
            JoinInfo join = Admission.code(in, game, new JoinInfo(0, 0, new RewindCap(0)));
            net = new NetClient(game, join, link, controls, stats, switches, probe);
        } else if (kind == MessageKind.SNAPSHOT && net != null) {
            net.receiveSnapshot(in, packet.arrivedMs);
        } else if (kind == MessageKind.PONG && net != null) {
            net.receivePong(in, packet.arrivedMs);
        }
    }

    @Override
    public @Nullable Picture draw(double nowMs) {
        return net == null || !fault.isEmpty() ? null : net.draw(nowMs);
    }

    /** Why this end closed the link, or an empty string. */
    public String fault() {
        return fault;
    }
}
