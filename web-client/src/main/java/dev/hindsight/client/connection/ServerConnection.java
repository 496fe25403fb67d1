package dev.hindsight.client.connection;

import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.engine.browser.WebSocketLink;
import dev.hindsight.engine.browser.WebTransportLink;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.LaggedLink;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.game.body.Stages;
import dev.hindsight.level.Level;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Welcome;
import dev.hindsight.room.transport.DatagramOffer;
import dev.hindsight.room.transport.UpgradingLink;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;

/** A room on a server. If the socket drops unexpectedly, it reconnects to the same seat. */
public final class ServerConnection implements RoomConnection {
    private static final double RECONNECT_FOR_MS = 30_000;
    private static final double RETRY_EVERY_MS = 700;
    private static final double SILENCE_MS = 15_000;
    private static final int MAX_HOPS = 3;

    /** Close codes from here on are the server's refusals, with a sentence for a reason. */
    private static final int FIRST_REFUSAL = 4000;

    private static final int ON_ANOTHER_NODE = 4302;
    private static final int ON_ANOTHER_VERSION = 4303;
    private static final int NO_SUCH_ROOM = 4404;

    private final Conditions conditions;
    private final boolean triesDatagrams;
    private final Runnable onNews;
    private String server;
    private String query;
    private Hello hello;
    private @Nullable Level level;
    private @Nullable WebSocketLink socket;
    private @Nullable UpgradingLink link;
    private double lastDatagramMs;
    private @Nullable RoomClient client;
    private @Nullable ServerFacts facts;
    private boolean greeted;
    private @Nullable Goodbye ending;
    private String room = "";
    private String movedTo = "";
    private int hops;
    private boolean reconnecting;
    private double lostAtMs;
    private double retryAtMs;

    /**
     * @param server an absolute URL that ends in a slash
     * @param query that of the socket's URL: a room, or what is wanted of quick play
     * @param level one that is loaded already, in case the room plays it
     */
    public ServerConnection(
            String server,
            String query,
            Hello hello,
            Conditions conditions,
            boolean wantsDatagrams,
            @Nullable Level level,
            Runnable onNews) {
        this.server = server;
        this.query = query;
        this.hello = hello;
        this.conditions = conditions;
        triesDatagrams = wantsDatagrams && WebTransportLink.isSupported();
        this.level = level;
        this.onNews = onNews;
    }

    @Override
    public void update() {
        double nowMs = nowMs();
        if (ending == null && socket == null && nowMs >= retryAtMs) {
            dial();
        }
        if (ending != null || socket == null) {
            return;
        }
        if (!greeted && socket.canSend()) {
            greet(socket);
        }
        if (nowMs - Math.max(socket.lastHeardMs(), lastDatagramMs) > SILENCE_MS) {
            socket.close("The server fell silent.");
        }
        if (greeted && client != null) {
            client.update(nowMs);
            noteWelcome(client);
            Goodbye goodbye = client.goodbye();
            if (goodbye != null) {
                dropped(socket, goodbye);
            }
        } else if (!socket.isOpen()) {
            dropped(
                    socket,
                    new Goodbye(
                            Goodbye.Reason.LOST,
                            "The server at " + server + " did not answer, or does not allow this page."));
        }
    }

    private void dial() {
        greeted = false;
        socket = WebSocketLink.open(
                "ws" + server.substring("http".length()) + "ws?" + query, opened -> onNews.run(), onNews);
        if (socket == null) {
            ending = new Goodbye(
                    Goodbye.Reason.REFUSED,
                    "This page may not connect to " + server + ". A page on https needs a server on https.");
        }
    }

    private void greet(WebSocketLink socket) {
        greeted = true;
        RoomClient earlier = client;
        link = new UpgradingLink(worsened(socket), triesDatagrams ? this::openDatagrams : null, Page::nowMs);
        client = new RoomClient(link, hello);
        if (earlier != null) {
            client.controls.aim(earlier.controls.yaw(), earlier.controls.pitch());
        }
        if (level != null) {
            client.offerLevel(level);
        }
    }

    private Link openDatagrams(DatagramOffer offer) {
        return worsened(new WebTransportLink(offer.url(Page.hostOf(server)), offer.hashes(), () -> {
            lastDatagramMs = nowMs();
            onNews.run();
        }));
    }

    private Link worsened(Link real) {
        boolean asked = conditions.roundTripMs > 0 || conditions.jitterMs > 0 || conditions.lossPercent > 0;
        return asked ? new LaggedLink(real, conditions, Page::nowMs) : real;
    }

    private void noteWelcome(RoomClient client) {
        Welcome welcome = client.welcome();
        NetClient net = client.net();
        if (welcome != null && net != null) {
            reconnecting = false;
            level = Stages.level(net.confirmedWorld());
            facts = facts != null && facts.server.equals(server) ? facts : new ServerFacts(server);
            if (!welcome.token.equals(hello.token())) {
                hello = hello.withToken(welcome.token);
                room = welcome.roomCode;
                query = "room=" + Window.encodeURIComponent(room);
            }
        }
    }

    private void dropped(WebSocketLink lost, Goodbye goodbye) {
        lost.close(goodbye.text());
        socket = null;
        if (goodbye.reason() != Goodbye.Reason.LOST) {
            ending = goodbye;
        } else if (lost.closeCode() >= FIRST_REFUSAL) {
            refused(lost.closeCode(), lost.closeReason());
        } else if (room.isEmpty() || (reconnecting && nowMs() - lostAtMs > RECONNECT_FOR_MS)) {
            ending = goodbye;
        } else {
            retryAtMs = nowMs() + (reconnecting ? RETRY_EVERY_MS : 0);
            lostAtMs = reconnecting ? lostAtMs : nowMs();
            reconnecting = true;
        }
    }

    /** When the room is on another node, the reason is its invite page. */
    private void refused(int code, String reason) {
        boolean isInvite = (reason.startsWith("http://") || reason.startsWith("https://")) && reason.contains("?");
        if (code == ON_ANOTHER_NODE && isInvite && ++hops <= MAX_HOPS) {
            server = Page.resolve(".", reason);
            query = reason.substring(reason.indexOf('?') + 1);
        } else if (code == ON_ANOTHER_VERSION && isInvite) {
            movedTo = reason;
            ending = new Goodbye(
                    Goodbye.Reason.WRONG_VERSION,
                    "That room runs another version of the game. Open " + reason + " to join it.");
        } else {
            ending = new Goodbye(code == NO_SUCH_ROOM ? Goodbye.Reason.NO_SUCH_ROOM : Goodbye.Reason.REFUSED, reason);
        }
    }

    @Override
    public @Nullable RoomClient client() {
        return client;
    }

    @Override
    public double nowMs() {
        return Page.nowMs();
    }

    @Override
    public String transport() {
        return link != null && link.usesDatagrams() ? "datagram" : "websocket";
    }

    @Override
    public boolean isReconnecting() {
        return reconnecting;
    }

    @Override
    public @Nullable Goodbye ending() {
        return ending;
    }

    @Override
    public String invite() {
        return !movedTo.isEmpty() || room.isEmpty() ? movedTo : (facts == null ? server : facts.share) + "?" + query;
    }

    /** Where to look for a new match: the page's own server, unless that is the one that was lost and it has a peer. */
    public String serverToTryNext(String pagesServer) {
        boolean lost = reconnecting && server.equals(pagesServer);
        return lost && facts != null && !facts.otherNode.isEmpty() ? facts.otherNode : pagesServer;
    }

    @Override
    public boolean hasReplay() {
        return client != null && !client.lobby().replayUrl.isEmpty();
    }

    @Override
    public void saveReplay(Consumer<String> onFailure) {
        if (client != null) {
            Transfers.get(Page.resolve(client.lobby().replayUrl, server), Format.MAX_FILE_BYTES, (status, file) -> {
                if (status == Transfers.OK) {
                    Transfers.save("match" + Format.EXTENSION, file);
                } else {
                    onFailure.accept("The server could not give that replay. Try again in a moment.");
                }
            });
        }
    }

    @Override
    public void close() {
        ending = new Goodbye(Goodbye.Reason.LEFT, "You left the room.");
        if (socket != null) {
            if (client != null && greeted) {
                client.leave();
            }
            socket.close("");
        }
    }
}
