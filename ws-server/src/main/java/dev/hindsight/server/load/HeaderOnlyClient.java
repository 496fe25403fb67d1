package dev.hindsight.server.load;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.client.HeaderClient;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import dev.hindsight.room.client.Controls;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.Welcome;
import dev.hindsight.room.transport.UpgradingLink;
import org.jspecify.annotations.Nullable;

/** A client that reads only headers, and plays from what its room's predicting client sees. */
final class HeaderOnlyClient implements LoadClient {
    private final UpgradingLink link;
    private final SocketLink socket;
    private final PredictingClient.SharedWorld shared;
    private final SnapshotGaps gaps;
    private final int number;
    private final Controls controls = new Controls(Game.STANDARD);
    private final NetStats stats = new NetStats();
    private final BitReader in = new BitReader();
    private @Nullable HeaderClient net;
    private @Nullable ScriptedPlayer script;
    private double reelBytes;
    private double lastSnapshotMs = Double.NaN;

    HeaderOnlyClient(ClientLink connection, int number, PredictingClient.SharedWorld shared, SnapshotGaps gaps) {
        this.gaps = gaps;
        link = connection.link();
        socket = connection.socket();
        this.number = number;
        this.shared = shared;
        send(LoadClient.helloOf(number).toBytes(Game.STANDARD));
    }

    @Override
    public double play(double nowMs) {
        for (Packet packet = link.poll(); packet != null; packet = link.poll()) {
            receive(packet);
        }
        if (net == null || script == null) {
            return nowMs + Ticks.MS;
        }
        if (stats.tick > 0 && nowMs >= net.nextTickMs()) {
            boolean alive = script.drive(shared.world(), stats.tick, controls);
            if (!alive && stats.tick % SKIP_EVERY_TICKS == 0) {
                send(Request.of(Request.Kind.SKIP).toBytes());
            }
        }
        net.update(nowMs, shared.world().tick());
        return stats.tick > 0 ? net.nextTickMs() : nowMs + Ticks.MS;
    }

    private void receive(Packet packet) {
        MessageKind kind = MessageKind.read(in.reset(packet.bytes));
        if (kind == MessageKind.REEL) {
            reelBytes += packet.bytes.length;
            return;
        }
        stats.bytesDown += packet.bytes.length;
        if (kind == MessageKind.WELCOME) {
            Welcome welcome = new Welcome();
            welcome.code(in);
            net = new HeaderClient(link, welcome.firstTick, controls, stats);
            script = new ScriptedPlayer(welcome.seat, shared.loadedMap(), number);
        } else if (kind == MessageKind.SNAPSHOT && net != null) {
            net.receiveSnapshot(in, packet.arrivedMs);
            noteArrival(packet.arrivedMs);
        } else if (kind == MessageKind.PONG && net != null) {
            net.receivePong(in, packet.arrivedMs);
        }
    }

    /** The WebSocket is read before the datagrams, so a snapshot may have arrived before the one that was read last. */
    private void noteArrival(double arrivedMs) {
        if (Double.isNaN(lastSnapshotMs)) {
            lastSnapshotMs = arrivedMs;
        } else if (arrivedMs >= lastSnapshotMs) {
            gaps.add(arrivedMs - lastSnapshotMs);
            lastSnapshotMs = arrivedMs;
        }
    }

    @Override
    public boolean isPlaying() {
        return stats.tick > 0;
    }

    @Override
    public @Nullable String whyDropped() {
        return link.isOpen() ? null : socket.closeReason();
    }

    @Override
    public boolean usesDatagrams() {
        return link.usesDatagrams();
    }

    @Override
    public Counts counts() {
        return Counts.of(stats, reelBytes, 0, 0);
    }

    @Override
    public void leave() {
        send(Request.of(Request.Kind.LEAVE).toBytes());
        link.close("");
    }

    private void send(byte[] message) {
        link.send(message, message.length, true);
    }
}
