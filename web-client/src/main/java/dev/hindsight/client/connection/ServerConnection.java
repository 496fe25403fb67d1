package dev.hindsight.client.connection;

import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.game.body.Stages;
import dev.hindsight.level.Level;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.client.ShippedMapSource;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Welcome;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A room on a server. If the socket drops unexpectedly, it reconnects to the same seat. */
public final class ServerConnection implements RoomConnection {
    private static final double RETRY_FOR_MS = 30_000;
    private static final double RETRY_EVERY_MS = 700;
    private static final double RETRY_BUSY_EVERY_MS = 2000;
    private static final double SILENCE_MS = 15_000;

    /** A socket that was opened while the network was down may hang long after it is back. */
    private static final double REOPEN_WITHIN_MS = 5000;

    private static final int TRY_AGAIN_LATER = 1013;

    public final RoomAddress address;

    private final LinkOptions options;
    private final SeatStore seats;
    private final StallWatch stall = new StallWatch();
    private final ShippedMapSource shippedMaps;
    private Hello hello;
    private @Nullable Level level;
    private @Nullable RoomSocket socket;
    private @Nullable RoomClient client;
    private @Nullable Welcome welcome;
    private @Nullable JoinDiagnosis diagnosis;
    private @Nullable Goodbye ending;
    private boolean retrying;
    private double lostAtMs;
    private double retryAtMs;

    /** The level is one that is loaded already, in case the room plays it. */
    public ServerConnection(
            RoomAddress address,
            Hello hello,
            LinkOptions options,
            SeatStore seats,
            @Nullable Level level,
            ShippedMapSource shippedMaps) {
        this.shippedMaps = shippedMaps;
        this.address = address;
        this.hello = hello;
        this.options = options;
        this.seats = seats;
        this.level = level;
    }

    @Override
    public void update() {
        double nowMs = nowMs();
        if (ending == null && diagnosis != null) {
            ending = diagnosis.verdict();
        } else if (ending == null && socket == null && nowMs >= retryAtMs) {
            dial();
        }
        if (ending == null && socket != null) {
            read(socket, nowMs);
        }
    }

    private void dial() {
        socket = RoomSocket.open(address.server(), address.query(), options);
        if (socket == null) {
            ending = new Goodbye(
                    Goodbye.Reason.REFUSED,
                    "This page may not connect to " + address.server() + ". A page on https needs a server on https.");
        }
    }

    private void read(RoomSocket socket, double nowMs) {
        if (!socket.hasLink() && socket.webSocket.canSend()) {
            greet(socket.startLink());
        }
        stall.update(nowMs, socket.lastHeardMs());
        if (nowMs - socket.lastHeardMs() > (retrying && !socket.hasLink() ? REOPEN_WITHIN_MS : SILENCE_MS)) {
            socket.webSocket.close("The server fell silent.");
        }
        if (socket.hasLink() && client != null) {
            client.update(nowMs);
            noteWelcome(client);
            Goodbye goodbye = client.goodbye();
            if (goodbye != null) {
                dropped(socket, goodbye);
            }
        } else if (!socket.webSocket.isOpen()) {
            dropped(socket, new Goodbye(Goodbye.Reason.LOST, "The connection to the server was lost."));
        }
    }

    private void greet(Link link) {
        RoomClient earlier = client;
        client = new RoomClient(link, hello.fetchingShippedMaps());
        client.fetchShippedMapsWith(shippedMaps);
        if (earlier != null) {
            client.controls.aim(earlier.controls.yaw(), earlier.controls.pitch());
        }
        if (level != null) {
            client.offerLevel(level);
        }
    }

    private void noteWelcome(RoomClient client) {
        Welcome latest = client.welcome();
        NetClient net = client.net();
        if (latest != null && net != null && !latest.equals(welcome)) {
            welcome = latest;
            retrying = false;
            level = Stages.level(net.confirmedWorld());
            address.settleOn(latest.roomCode);
            hello = hello.withToken(latest.token).spectating(latest.seat == Ids.NONE);
            keepSeat(true);
        }
    }

    private void keepSeat(boolean inUse) {
        if (!hello.token().isEmpty()) {
            seats.keep(new SeatStore.Seat(address.server(), address.room(), hello.token(), hello.spectate()), inUse);
        }
    }

    private void dropped(RoomSocket lost, Goodbye goodbye) {
        lost.close();
        socket = null;
        int code = lost.webSocket.closeCode();
        if (goodbye.reason() != Goodbye.Reason.LOST) {
            ending = goodbye;
        } else if (RoomAddress.isRefusal(code)) {
            ending = address.follow(code, lost.webSocket.closeReason());
        } else if (retrying && nowMs() - lostAtMs > RETRY_FOR_MS) {
            ending = code == TRY_AGAIN_LATER
                    ? new Goodbye(Goodbye.Reason.LOST, "The server is too busy to take you. Try again in a minute.")
                    : goodbye;
        } else if (welcome != null || code == TRY_AGAIN_LATER) {
            retryAtMs = nowMs() + (code == TRY_AGAIN_LATER ? RETRY_BUSY_EVERY_MS : retrying ? RETRY_EVERY_MS : 0);
            lostAtMs = retrying ? lostAtMs : lost.lastHeardMs();
            retrying = true;
        } else if (lost.hasLink()) {
            ending = goodbye;
        } else {
            diagnosis = new JoinDiagnosis(address.server());
        }
    }

    /** Drops the socket with no goodbye, so that the room holds the seat for a reload or for Back. */
    @Override
    public void setPageShown(boolean shown) {
        if (socket != null && !shown) {
            socket.close();
            socket = null;
            retrying = welcome != null;
        }
        lostAtMs = nowMs();
        retryAtMs = shown ? 0 : Double.POSITIVE_INFINITY;
        keepSeat(shown);
    }

    /** What would be said to the room now: with the seat's token, once there is one. */
    public Hello hello() {
        return hello;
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
        return socket != null && socket.usesDatagrams() ? "datagram" : "websocket";
    }

    @Override
    public Trouble trouble() {
        if (retrying) {
            return welcome == null ? Trouble.SERVER_BUSY : Trouble.RECONNECTING;
        }
        return welcome != null && stall.isStalled() ? Trouble.STALLED : Trouble.NONE;
    }

    @Override
    public @Nullable Goodbye ending() {
        return ending;
    }

    @Override
    public String invite() {
        return address.invite();
    }

    @Override
    public String resultsUrl() {
        return address.server() + "api/rooms/" + address.room() + "/results";
    }

    @Override
    public boolean hasReplay() {
        return client != null && !client.lobby().replayUrl.isEmpty();
    }

    @Override
    public void saveReplay(Consumer<String> onFailure) {
        if (client != null) {
            String url = Page.resolve(client.lobby().replayUrl, address.server());
            Transfers.get(url, Format.MAX_FILE_BYTES, (status, file) -> {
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
        if (ending != null && ending.reason() == Goodbye.Reason.LOST) {
            keepSeat(false);
        } else if (!hello.token().isEmpty()) {
            seats.forget(address.room());
        }
        ending = new Goodbye(Goodbye.Reason.LEFT, "You left the room.");
        if (socket != null) {
            if (client != null && socket.hasLink()) {
                client.leave();
            }
            socket.close();
        }
    }
}
