package dev.hindsight.room.client;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.MatchClient;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.ProbePair;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.replay.ReplayException;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.OwnLobby;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.Welcome;
import org.jspecify.annotations.Nullable;

/**
 * A client's side of a room, on one link. Call {@link #update} on every message and whenever a tick is due, and
 * {@link #draw} for each frame. To reconnect, make a new one whose hello has the old one's token.
 */
public final class RoomClient implements MatchClient {
    public final Controls controls;

    public final NetStats stats = new NetStats();
    public final HitTally hits = new HitTally(stats);
    public final Chat chat = new Chat(this::request);

    private final Game game;
    private final Link link;
    private final Switches switches;
    private final Probe probe;
    private final ReelReceiver reels;
    private final BitReader in = new BitReader();
    private final BitWriter out = new BitWriter();
    private @Nullable Level level;
    private @Nullable ShippedMapSource shippedMaps;

    /** A welcome whose map is being fetched. Later messages wait on the link meanwhile. */
    private @Nullable Welcome waiting;

    private @Nullable Welcome welcome;
    private @Nullable NetClient net;
    private @Nullable Goodbye goodbye;
    private Lobby lobby = new Lobby();
    private OwnLobby ownLobby = OwnLobby.NONE;
    private double countdownEndMs;
    private int idleRemovalTick;
    private double reelBytes;

    /** The link must be ready to send. */
    public RoomClient(Link link, Hello hello) {
        this(Game.STANDARD, link, hello, new Switches(), Probe.NONE);
    }

    public RoomClient(Game game, Link link, Hello hello, Switches switches, Probe probe) {
        this.game = game;
        this.link = link;
        this.switches = switches;
        this.probe = new ProbePair(probe, hits);
        controls = new Controls(game);
        reels = new ReelReceiver(game);
        byte[] bytes = hello.toBytes(game);
        link.send(bytes, bytes.length, true);
    }

    /** Spares loading the map again if the server sends this very one. */
    public void offerLevel(Level loaded) {
        level = loaded;
    }

    public boolean isFetchingMap() {
        return waiting != null;
    }

    /** For a hello that said so. */
    public void fetchShippedMapsWith(ShippedMapSource shippedMaps) {
        this.shippedMaps = shippedMaps;
    }

    @Override
    public void update(double nowMs) {
        boolean open = link.isOpen();
        try {
            for (Packet packet = next(); packet != null; packet = next()) {
                receive(packet);
            }
        } catch (MalformedException | ReplayException | MapException fault) {
            end(new Goodbye(
                    Goodbye.Reason.MALFORMED, "The server sent something unreadable (" + fault.getMessage() + ")."));
        }
        if (goodbye == null && !open) {
            end(new Goodbye(Goodbye.Reason.LOST, "The connection to the server was lost."));
        }
        if (goodbye == null && net != null) {
            net.update(nowMs);
            reels.update(nowMs, net.confirmedWorld(), net.join.seat());
        }
    }

    private @Nullable Packet next() {
        Welcome received = waiting;
        if (received != null) {
            Level fetched = shippedMaps == null ? null : shippedMaps.find(received.mapName);
            if (fetched != null) {
                waiting = null;
                join(received, fetched);
            } else if (shippedMaps == null || shippedMaps.hasFailed()) {
                waiting = null;
                request(Request.of(Request.Kind.SEND_MAPS));
            }
        }
        return goodbye == null && waiting == null ? link.poll() : null;
    }

    private void receive(Packet packet) throws MapException {
        MessageKind kind = MessageKind.read(in.reset(packet.bytes));
        if (kind == MessageKind.REEL) {
            reelBytes += packet.bytes.length;
        } else {
            stats.bytesDown += packet.bytes.length;
        }
        switch (kind) {
            case SNAPSHOT -> {
                if (net != null) {
                    net.receiveSnapshot(in, packet.arrivedMs);
                }
            }
            case STILL -> {
                if (net != null) {
                    net.receiveStill(in, packet.arrivedMs);
                }
            }
            case PONG -> {
                if (net != null) {
                    net.receivePong(in, packet.arrivedMs);
                }
            }
            case WELCOME -> receiveWelcome();
            case LOBBY -> receiveLobby(packet.arrivedMs);
            case CHAT -> chat.hear(ChatLine.notice("").code(in));
            case IDLE_WARNING -> idleRemovalTick = in.ranged(0, 0, Integer.MAX_VALUE);
            case REEL -> reels.receive(in, packet.arrivedMs);
            case GOODBYE -> end(Goodbye.read(in));
            default -> throw new MalformedException("a server may not send that kind of message");
        }
    }

    private void receiveLobby(double arrivedMs) {
        ownLobby = OwnLobby.NONE.code(in);
        lobby = new Lobby();
        lobby.code(in, game.modes);
        chat.confirmMuted(ownLobby.muted());
        countdownEndMs = arrivedMs + ownLobby.countdownMs() - stats.rttMs / 2;
    }

    private void receiveWelcome() throws MapException {
        Welcome received = new Welcome();
        received.code(in);
        if (received.mapIsToBeFetched) {
            waiting = received;
            net = null;
            reels.stop();
        } else {
            join(received, received.takeLevel(level));
        }
    }

    private void join(Welcome received, Level level) {
        this.level = level;
        if (welcome != null && received.firstTick < welcome.firstTick) {
            controls.forgetTurns();
        }
        welcome = received;
        idleRemovalTick = 0;
        reels.stop();
        hits.start(received.seat);
        net = new NetClient(game.on(level, received.seed), received.joinInfo(), link, controls, stats, switches, probe);
    }

    private void end(Goodbye why) {
        goodbye = why;
        reels.stop();
        link.close(why.text());
    }

    /** The live picture, or null while joining. Call it in a kill cam too, since the live world runs on. */
    @Override
    public @Nullable Picture draw(double nowMs) {
        Picture picture = net == null ? null : net.draw(nowMs);
        if (picture != null) {
            picture.yaw = controls.yaw();
            picture.pitch = controls.pitch();
        }
        return picture;
    }

    /** The kill cam or play of the match that is to be shown in place of the live picture. */
    public @Nullable KillCam killCam() {
        return reels.cam();
    }

    /** Ends the kill cam, and asks to respawn as early as the mode allows. */
    public void skip() {
        reels.stop();
        request(Request.of(Request.Kind.SKIP));
    }

    public void request(Request request) {
        if (goodbye == null) {
            request.code(MessageKind.REQUEST.start(out), game.modes);
            link.send(out.buffer(), out.length(), true);
        }
    }

    public void leave() {
        request(Request.of(Request.Kind.LEAVE));
        end(new Goodbye(Goodbye.Reason.LEFT, "You left the room."));
    }

    /** Null until the server has answered. */
    public @Nullable Welcome welcome() {
        return welcome;
    }

    /** Null until the server has answered. Each new seat or map brings a new one. */
    public @Nullable NetClient net() {
        return net;
    }

    /** Null while the connection lasts. */
    public @Nullable Goodbye goodbye() {
        return goodbye;
    }

    public Lobby lobby() {
        return lobby;
    }

    public OwnLobby ownLobby() {
        return ownLobby;
    }

    /** The whole seconds left until the match starts or resumes, the same on every screen; 0 with no countdown. */
    public int countdownSeconds(double nowMs) {
        return ownLobby.countdownMs() == 0 ? 0 : Math.max(Numbers.ceil((countdownEndMs - nowMs) / 1000), 1);
    }

    /** 0 unless the player has been warned for being idle. */
    public int secondsToIdleRemoval() {
        return idleRemovalTick == 0
                ? 0
                : Math.max(
                        Numbers.ceil((idleRemovalTick - stats.snapshotTick - (welcome == null ? 0 : welcome.delayTicks))
                                * Ticks.SECONDS),
                        1);
    }

    public double reelBytes() {
        return reelBytes;
    }
}
