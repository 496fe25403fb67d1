package dev.hindsight.server.http;

import java.time.Duration;

/** What one client may ask of the server, besides the engine's limits on a socket. Each is well above real use. */
public final class Limits {
    public static final Duration HELLO = Duration.ofSeconds(10);
    public static final Duration IDLE_HTTP = Duration.ofSeconds(10);

    public static final int REQUEST_BODY_BYTES = 2048;
    public static final int CONNECTIONS = 8192;
    /** On the port that only redirects to HTTPS. */
    public static final int PLAIN_CONNECTIONS = 1024;
    /** A browser opens six connections for the page, besides its WebSocket. */
    public static final int CONNECTIONS_PER_WEBSOCKET = 8;

    public static final int ROOM_BURST = 32;
    public static final int MS_PER_ROOM = 60_000;
    public static final int WRONG_CODE_BURST = 30;
    public static final int MS_PER_WRONG_CODE = 2000;

    private Limits() {}
}
