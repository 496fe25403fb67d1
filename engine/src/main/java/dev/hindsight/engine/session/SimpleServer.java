package dev.hindsight.engine.session;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.net.MatchServer;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.client.JoinInfo;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.net.server.Authority;
import dev.hindsight.engine.net.server.Peer;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.MessageKind;
import java.util.Arrays;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** One endless match, which gives each link a seat for as long as it lasts. */
public final class SimpleServer implements MatchServer {
    /** Enough for the backlog of a stall to clear in a few ticks. The rest waits in the link. */
    private static final int MAX_MESSAGES_PER_TICK = 32;

    private static final int MAX_SILENT_TICKS = seconds(30);

    public final World world;

    private final GameDefinition game;
    private final ObjIntConsumer<World> spawn;
    private final Authority authority;
    private final @Nullable Peer[] peers = new Peer[Ids.SEATS];
    private final int[] heardTicks = new int[Ids.SEATS];
    private final BitReader in = new BitReader();

    /** {@code spawn} is given the id of each new player's avatar, and adds its components. */
    public SimpleServer(GameDefinition game, ObjIntConsumer<World> spawn, Switches switches) {
        this.game = game;
        this.spawn = spawn;
        authority = new Authority(game, 0, new RewindCap(RewindCap.DEFAULT_MS), switches, Probe.NONE);
        world = authority.world;
    }

    @Override
    public void accept(Link link) {
        int seat = Arrays.asList(peers).indexOf(null);
        if (seat < 0) {
            link.close("The match is full.");
            return;
        }
        spawn.accept(world, Ids.avatar(seat));
        Peer peer = authority.connect(link, seat, Ids.avatar(seat), null);
        peers[seat] = peer;
        heardTicks[seat] = world.tick();
        BitWriter out = MessageKind.WELCOME.start(new BitWriter());
        Admission.code(out, game, new JoinInfo(seat, peer.firstTick(), authority.cap));
        link.send(out.buffer(), out.length(), true);
    }

    @Override
    public Frame tick(double nowMs) {
        for (Peer peer : peers) {
            if (peer != null) {
                serve(peer, nowMs);
            }
        }
        return authority.runTick();
    }

    private void serve(Peer peer, double nowMs) {
        try {
            for (int count = 0; count < MAX_MESSAGES_PER_TICK; count++) {
                Packet packet = peer.link.poll();
                if (packet == null) {
                    break;
                }
                heardTicks[peer.seat] = world.tick();
                switch (MessageKind.read(in.reset(packet.bytes))) {
                    case INPUTS -> authority.receiveInputs(peer, in, packet.arrivedMs, nowMs);
                    case PING -> authority.receivePing(peer, in, packet.arrivedMs, nowMs);
                    default -> throw new MalformedException("a client may not send that kind of message");
                }
            }
            if (!peer.link.isOpen() || world.tick() - heardTicks[peer.seat] > MAX_SILENT_TICKS) {
                remove(peer, "Nothing was heard for 30 seconds.");
            }
        } catch (MalformedException fault) {
            remove(peer, "Malformed message: " + fault.getMessage() + ".");
        }
    }

    private void remove(Peer peer, String reason) {
        peer.link.close(reason);
        authority.disconnect(peer);
        peers[peer.seat] = null;
        Frames.erase(world, Ids.avatar(peer.seat), Ids.avatar(peer.seat + 1));
    }
}
