package dev.hindsight.client.line;

import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.MessageEvent;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.CloseEvent;
import org.teavm.jso.websocket.WebSocket;

/** A WebSocket as a {@link Link}. */
final class SocketLink implements Link {
    private static final int OPEN = 1;

    int closeCode;
    String closeReason = "";
    double lastHeardMs = Page.nowMs();

    private final WebSocket socket;
    private final Listeners listeners = new Listeners();
    private final ArrayDeque<Packet> inbox = new ArrayDeque<>();
    private boolean closed;

    /** Calls {@code onNews} for every event. A hidden tab's timers all but stop, and its socket does not. */
    SocketLink(WebSocket socket, Runnable onNews) {
        this.socket = socket;
        socket.setBinaryType("arraybuffer");
        listeners.on(socket, "open", event -> onNews.run());
        listeners.on(socket, "message", (MessageEvent event) -> {
            lastHeardMs = Page.nowMs();
            inbox.add(new Packet(new Int8Array(event.getDataAsArray()).copyToJavaArray(), lastHeardMs));
            onNews.run();
        });
        listeners.on(socket, "close", (CloseEvent event) -> {
            closed = true;
            closeCode = event.getCode();
            closeReason = event.getReason();
            onNews.run();
        });
    }

    /** Null when the browser refuses even to try, as it does for plain ws: from an https: page. */
    @JSBody(params = "url", script = "try { return new WebSocket(url); } catch (failure) { return null; }")
    static native @Nullable WebSocket open(String url);

    boolean canSend() {
        return socket.getReadyState() == OPEN;
    }

    @Override
    public boolean isReliable() {
        return true;
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        if (canSend()) {
            socket.send(Int8Array.copyFromJavaArray(Arrays.copyOf(bytes, length)));
        }
    }

    @Override
    public @Nullable Packet poll() {
        return inbox.poll();
    }

    @Override
    public boolean isOpen() {
        return !closed;
    }

    @Override
    public void close(String reason) {
        closed = true;
        listeners.dispose();
        socket.close();
    }
}
