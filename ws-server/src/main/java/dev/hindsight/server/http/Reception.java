package dev.hindsight.server.http;

import dev.hindsight.server.host.Destination;
import dev.hindsight.server.host.HostedRoom;
import dev.hindsight.server.host.Refusal;
import dev.hindsight.server.host.RoomRequest;
import dev.hindsight.server.host.Rooms;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes a socket from its upgrade to a room. A code is checked at once, but no room is woken or made until the client has
 * said hello, so that rubbish costs none.
 */
final class Reception {
    private static final Logger LOG = LoggerFactory.getLogger(Reception.class);
    /** Close codes whose reason is an invite URL: connect there, or load the page from there. */
    private static final int MOVE = 4302;

    private static final int RELOAD = 4303;

    private final Gatekeeper gate;
    private final Rooms rooms;
    private final Executor pool;
    private final AtomicLong unsentMapBytes = new AtomicLong();
    private final Set<GameSocket> sockets = ConcurrentHashMap.newKeySet();

    Reception(Gatekeeper gate, Rooms rooms, Executor pool) {
        this.gate = gate;
        this.rooms = rooms;
        this.pool = pool;
        gate.metrics().gauge("connections", "Open WebSockets", sockets::size);
    }

    GameSocket socketFor(Request request) {
        EndPoint endPoint = request.getConnectionMetaData().getConnection().getEndPoint();
        GameSocket socket = new GameSocket(
                new Visit(gate.addresses().of(request), Request.extractQueryParameters(request)),
                new Outbox(unsentMapBytes),
                endPoint instanceof Shortcut shortcut ? shortcut : Shortcut.NONE,
                gate.metrics());
        if (endPoint instanceof SiftingEndPoint sifting) {
            sifting.offerMessagesTo(socket::offer);
        }
        return socket;
    }

    void watch() {
        long now = System.nanoTime();
        sockets.forEach(socket -> socket.watch(now));
    }

    private interface Step {
        void run() throws Refusal;
    }

    private final class Visit implements GameSocket.Listener {
        private final String address;
        private final Fields query;
        private final AtomicBoolean counted = new AtomicBoolean();
        /** Completes with the room that a code names, or with none for quick play. */
        private final CompletableFuture<Optional<HostedRoom>> named = new CompletableFuture<>();

        Visit(String address, Fields query) {
            this.address = address;
            this.query = query;
        }

        @Override
        public void opened(GameSocket socket) {
            sockets.add(socket);
            attempt(socket, () -> {
                gate.quotas().openSocket(address);
                counted.set(true);
                String code = query.getValue("room");
                if (code == null || code.isBlank()) {
                    named.complete(Optional.empty());
                } else {
                    pool.execute(() -> attempt(socket, () -> lookUp(code, socket)));
                }
            });
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The step reports its own failure.
        public void greeted(GameSocket socket) {
            named.thenAcceptAsync(room -> attempt(socket, () -> seat(room, socket)), pool);
        }

        @Override
        public void closed(GameSocket socket) {
            sockets.remove(socket);
            if (counted.getAndSet(false)) {
                gate.quotas().closeSocket(address);
            }
        }

        private void lookUp(String code, GameSocket socket) throws Refusal {
            Destination destination = gate.find(code, address);
            if (destination instanceof Destination.Here here) {
                named.complete(Optional.of(here.room()));
            }
            sendOn(destination, socket);
        }

        private void seat(Optional<HostedRoom> room, GameSocket socket) throws Refusal {
            if (room.isPresent()) {
                rooms.admit(room.get(), socket);
            } else if (socket.isOpen()) {
                sendOn(
                        gate.matchmaker()
                                .quickPlay(
                                        RoomRequest.fromQuery(query::getValue),
                                        () -> gate.quotas().spendRoom(address),
                                        socket),
                        socket);
            }
        }
    }

    /** A browser's WebSocket follows no redirect, so the close says where to go. */
    private static void sendOn(Destination destination, GameSocket socket) {
        if (destination instanceof Destination.Elsewhere elsewhere) {
            socket.close(elsewhere.sameVersion() ? MOVE : RELOAD, elsewhere.inviteUrl());
        }
    }

    private static void attempt(GameSocket socket, Step step) {
        try {
            step.run();
        } catch (Refusal refusal) {
            socket.refuse(refusal);
        } catch (RuntimeException e) {
            LOG.error("A player could not be seated", e);
            socket.refuse(new Refusal(500, "The server failed to seat you. Try again."));
        }
    }
}
