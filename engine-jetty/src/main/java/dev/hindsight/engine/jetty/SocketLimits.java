package dev.hindsight.engine.jetty;

/** What one WebSocket may cost the server. Each limit is well above real use. */
public final class SocketLimits {
    public static final int MESSAGE_BYTES = 4096;

    /** A client sends about 65 frames a second. The burst is for what piles up behind a stalled connection. */
    public static final int FRAMES_PER_SECOND = 250;

    public static final int FRAME_BURST = 1000;

    /** Each is answered on the thread that reads everyone's inputs. A browser sends none. */
    public static final int PINGS_PER_SECOND = 2;

    public static final int PING_BURST = 20;

    /** Received, but not yet taken by a tick. */
    public static final int INBOX_BYTES = 128 << 10;

    /** Sent, but not yet taken by the network. */
    public static final int OUTBOX_BYTES = 256 << 10;

    /** Left alone, the kernel would buffer minutes of snapshots for a client that has stopped reading. */
    public static final int KERNEL_SEND_BYTES = 64 << 10;

    public static final int PING_EVERY_MS = 3000;
    public static final int PONG_WITHIN_MS = 20_000;

    /** How long a client has to answer a close, before its connection is cut. */
    public static final int CLOSE_WITHIN_MS = 2000;

    private SocketLimits() {}
}
