package dev.hindsight.room.transport;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.link.DualLink;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.wire.BitReader;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A client's link to a server. It starts on the WebSocket, asks for a datagram session, and replaces one that has ended
 * or stopped working. {@link DualLink} decides which of the two carries each message.
 */
public final class UpgradingLink implements Link {
    /** Opens a session without waiting. The link drops what is sent until it is ready, and closes if it fails. */
    public interface Dialer {
        Link dial(DatagramOffer offer);
    }

    /** Where UDP is blocked, Chromium gives up after 4 s and Firefox does not. Both also delay repeated attempts. */
    static final double OPEN_WITHIN_MS = 20_000;
    /** A session that worked and has stopped may recover by itself, unless the client's address has changed. */
    static final double RECOVER_WITHIN_MS = 4000;

    private static final double FIRST_RETRY_MS = 1000;
    private static final double LONGEST_RETRY_MS = 30_000;

    private final DualLink dual;
    private final @Nullable Dialer dialer;
    private final DoubleSupplier clockMs;
    private final BitReader in = new BitReader();
    private @Nullable Link session;
    private double giveUpAtMs;
    private double askAtMs = Double.POSITIVE_INFINITY;
    private double retryMs = FIRST_RETRY_MS;
    private boolean heardFromServer;

    /** With no dialer, it stays on the WebSocket. */
    public UpgradingLink(Link webSocket, @Nullable Dialer dialer, DoubleSupplier clockMs) {
        dual = new DualLink(webSocket, clockMs);
        this.dialer = dialer;
        this.clockMs = clockMs;
    }

    public boolean usesDatagrams() {
        return dual.usesDatagrams();
    }

    @Override
    public @Nullable Packet poll() {
        for (Packet packet = dual.poll(); packet != null; packet = dual.poll()) {
            if (!heardFromServer && dialer != null) {
                // By now a room reads this link, and so can answer.
                heardFromServer = true;
                askAtMs = clockMs.getAsDouble();
            }
            DatagramOffer offer = DatagramOffer.read(in.reset(packet.bytes));
            if (offer == null) {
                return packet;
            }
            accept(offer);
        }
        maintainSession(clockMs.getAsDouble());
        return null;
    }

    private void accept(DatagramOffer offer) {
        endSession();
        askAtMs = Double.POSITIVE_INFINITY;
        if (offer.port() != 0 && dialer != null && dual.isOpen()) {
            session = dialer.dial(offer);
            giveUpAtMs = clockMs.getAsDouble() + OPEN_WITHIN_MS;
            dual.attach(session);
        }
    }

    private void maintainSession(double nowMs) {
        if (!dual.isOpen()) {
            endSession();
        } else if (session == null) {
            if (nowMs >= askAtMs) {
                byte[] request = DatagramOffer.request();
                dual.send(request, request.length, true);
                // A server that is full of sessions does not answer.
                askAtMs = nowMs + LONGEST_RETRY_MS;
            }
        } else if (session.isOpen() && dual.usesDatagrams()) {
            giveUpAtMs = nowMs + RECOVER_WITHIN_MS;
            retryMs = FIRST_RETRY_MS;
        } else if (!session.isOpen() || nowMs >= giveUpAtMs) {
            endSession();
            askAtMs = nowMs + retryMs;
            retryMs = Numbers.min(2 * retryMs, LONGEST_RETRY_MS);
        }
    }

    private void endSession() {
        if (session != null) {
            session.close("");
            session = null;
        }
    }

    @Override
    public boolean isReliable() {
        return dual.isReliable();
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        dual.send(bytes, length, reliable);
    }

    @Override
    public boolean isCongested() {
        return dual.isCongested();
    }

    @Override
    public boolean isReliableChannelCongested() {
        return dual.isReliableChannelCongested();
    }

    @Override
    public boolean isOpen() {
        return dual.isOpen();
    }

    @Override
    public void close(String reason) {
        dual.close(reason);
        endSession();
    }
}
