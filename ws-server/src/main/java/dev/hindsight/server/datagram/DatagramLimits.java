package dev.hindsight.server.datagram;

/** What the UDP port may cost the server. Each limit is well above real use. */
public final class DatagramLimits {
    /** First packets from everyone together. Each is answered with a smaller one, and leaves no state. */
    public static final int FIRST_PACKETS_PER_SECOND = 1000;

    /** Handshakes from validated addresses, each of which costs a signature. */
    public static final int HANDSHAKES_PER_SECOND = 100;

    /** Connections that have not yet shown a token. */
    public static final int PENDING = 256;

    public static final int PENDING_PER_ADDRESS = 16;
    public static final int TOKEN_WITHIN_MS = 5000;

    /** How long a Retry token proves an address. */
    public static final int RETRY_TOKEN_MS = 10_000;

    /** How long an offer can be taken up. */
    public static final int OFFER_MS = 30_000;

    public static final int OFFER_BURST = 4;
    public static final int MS_PER_OFFER = 1000;

    /** QUIC packets of any kind on one connection. A client sends 65 inputs a second, and as many acknowledgements. */
    public static final int PACKETS_PER_SECOND = 1000;

    /** Datagrams waiting to be sent on one connection. An older snapshot is worth less than the next. */
    public static final int SEND_QUEUE = 16;

    public static final int RECEIVE_QUEUE = 64;
    public static final int STREAM_BYTES = 4096;
    public static final int IDLE_MS = 10_000;

    private DatagramLimits() {}
}
