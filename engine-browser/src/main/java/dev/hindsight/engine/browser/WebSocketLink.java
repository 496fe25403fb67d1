package dev.hindsight.engine.browser;

import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.events.Registration;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.WebSocket;

/** A browser's WebSocket as a {@link Link}. Packets are stamped with {@code performance.now()}. */
public final class WebSocketLink implements Link {
    private static final int OPEN = 1;

    private final WebSocket socket;
    private final List<Registration> listeners;
    private final ArrayDeque<Packet> inbox = new ArrayDeque<>();
    private boolean closed;
    private int closeCode;
    private String closeReason = "";
    private double lastHeardMs = Performance.now();

    private WebSocketLink(WebSocket socket, Consumer<WebSocketLink> onOpen, Runnable onMessage) {
        this.socket = socket;
        socket.setBinaryType("arraybuffer");
        listeners = List.of(
                socket.onOpen(event -> onOpen.accept(this)),
                socket.onMessage(event -> {
                    lastHeardMs = Performance.now();
                    inbox.add(new Packet(new Int8Array(event.getDataAsArray()).copyToJavaArray(), lastHeardMs));
                    onMessage.run();
                }),
                socket.onClose(event -> {
                    closed = true;
                    closeCode = event.getCode();
                    closeReason = event.getReason();
                    onMessage.run();
                }));
    }

    /**
     * Starts to connect. Returns null when the browser refuses even to try, as it does for ws: from an https: page.
     *
     * @param onOpen called once messages can be sent; those sent earlier are dropped
     * @param onMessage called when there is a packet to poll, and when the other end closes. Update the client from it
     *     as well as from a timer: a hidden tab's timers all but stop, and its socket does not
     */
    public static @Nullable WebSocketLink open(String url, Consumer<WebSocketLink> onOpen, Runnable onMessage) {
        WebSocket socket = tryToOpen(url);
        return socket == null ? null : new WebSocketLink(socket, onOpen, onMessage);
    }

    /** The WebSocket URL of a path, such as {@code "ws"}, relative to the page. */
    @JSBody(params = "path", script = "return new URL(path, location.href).href.replace(/^http/, 'ws');")
    public static native String urlOf(String path);

    @JSBody(params = "url", script = "try { return new WebSocket(url); } catch (failure) { return null; }")
    private static native @Nullable WebSocket tryToOpen(String url);

    public boolean canSend() {
        return socket.getReadyState() == OPEN;
    }

    /** That of the other end's close frame; 0 until there is one. */
    public int closeCode() {
        return closeCode;
    }

    public String closeReason() {
        return closeReason;
    }

    public double lastHeardMs() {
        return lastHeardMs;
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
        listeners.forEach(Registration::dispose);
        socket.close();
    }
}
