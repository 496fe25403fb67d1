package dev.hindsight.server.http;

import java.time.Duration;

/** What one client may ask of the server. Each is well above real use. */
public final class Limits {
    public static final int MESSAGE_BYTES = 4096;
    /** A client sends about 65 frames a second. The burst is for what piles up behind a stalled connection. */
    public static final int FRAMES_PER_SECOND = 250;

    public static final int FRAME_BURST = 1000;
    /** Each is answered on the thread that reads everyone's inputs. A browser sends none. */
    public static final int PINGS_PER_SECOND = 2;

    public static final int PING_BURST = 20;
    public static final int INBOX_BYTES = 128 << 10;
    /** Sent, but not yet taken by the network. */
    public static final int OUTBOX_BYTES = 256 << 10;

    public static final Duration HELLO = Duration.ofSeconds(10);
    public static final Duration PING_EVERY = Duration.ofSeconds(3);
    public static final Duration PONG = Duration.ofSeconds(20);
    public static final Duration IDLE_HTTP = Duration.ofSeconds(10);

    public static final int REQUEST_BODY_BYTES = 2048;
    public static final int CONNECTIONS = 8192;
    /** A browser opens six connections for the page, besides its WebSocket. */
    public static final int CONNECTIONS_PER_WEBSOCKET = 8;

    public static final int ROOM_BURST = 32;
    public static final double ROOMS_PER_SECOND = 1.0 / 60;
    public static final int WRONG_CODE_BURST = 30;
    public static final double WRONG_CODES_PER_SECOND = 0.5;

    private Limits() {}
}
