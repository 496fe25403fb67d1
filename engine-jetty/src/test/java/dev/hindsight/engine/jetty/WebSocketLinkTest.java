package dev.hindsight.engine.jetty;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.junit.jupiter.api.Test;

/** A socket whose network takes nothing until the test says so. */
class WebSocketLinkTest {
    private final AtomicLong largeBytesOfAll = new AtomicLong();
    private final WebSocketLinks links = new WebSocketLinks();
    private final List<Callback> unsent = new ArrayList<>();
    private final List<String> events = new ArrayList<>();
    private final WebSocketLink link = open();

    @Test
    void isCongestedUntilTheNetworkHasTakenEverything() {
        send(50);
        assertThat(link.isCongested()).isTrue();

        unsent.forEach(Callback::succeeded);
        assertThat(link.isCongested()).isFalse();
    }

    @Test
    void messagesLeaveAtOnceAndInOrderAndNoneFollowsTheClose() {
        send(5);
        send(800);
        link.close("Goodbye.");
        send(7);
        assertThat(events).containsExactly("BINARY 5", "BINARY 800", "close 4000");
    }

    @Test
    void aClientThatStopsReadingHoldsBoundedMemoryAndMayReturn() {
        IntStream.range(0, 10_000).forEach(message -> send(1000));

        assertThat(unsent.size() * 1000).isLessThan(SocketLimits.OUTBOX_BYTES);
        assertThat(events).endsWith("close 1001");
    }

    @Test
    void aLargeMessageIsSentWholeAndItsMemoryIsGivenBack() {
        send(4 * SocketLimits.OUTBOX_BYTES);
        send(100);
        assertThat(link.isOpen()).isTrue();

        unsent.forEach(callback -> callback.failed(new IOException("reset")));
        assertThat(largeBytesOfAll).hasValue(0);
    }

    @Test
    void aLargeMessageWaitsItsTurnWhenTooManyAreOnTheirWay() {
        largeBytesOfAll.set(Runtime.getRuntime().maxMemory());
        send(100_000);
        assertThat(events).containsExactly("close 1013");
    }

    @Test
    void anInboxThatNoRoomEmptiesIsBounded() {
        IntStream.range(0, 40).forEach(message -> receive(OpCode.BINARY, SocketLimits.MESSAGE_BYTES, true));
        assertThat(events).containsExactly("close 4429");
    }

    @Test
    void fragmentsAreJoinedUpToTheLimitOnAMessage() {
        receive(OpCode.BINARY, 3, false);
        assertThat(link.poll()).isNull();
        receive(OpCode.CONTINUATION, 4, true);
        assertThat(link.poll().bytes).hasSize(7);

        receive(OpCode.BINARY, SocketLimits.MESSAGE_BYTES, false);
        receive(OpCode.CONTINUATION, 1, true);
        assertThat(events).containsExactly("close 4413");
    }

    @Test
    void aFloodOfPingsGetsFewAnswers() {
        IntStream.range(0, 500).forEach(ping -> receive(OpCode.PING, 0, true));
        assertThat(events).hasSizeBetween(SocketLimits.PING_BURST, 100).endsWith("close 4429");
    }

    @Test
    void aSilentClientIsPingedThenDroppedThenCut() {
        double nowMs = ServerClock.nowMs();
        links.watch(nowMs + SocketLimits.PING_EVERY_MS + 1);
        links.watch(nowMs + SocketLimits.PONG_WITHIN_MS + 1);
        links.watch(ServerClock.nowMs() + SocketLimits.CLOSE_WITHIN_MS + 1);
        assertThat(events).containsExactly("PING 0", "close 1001", "abort");
    }

    @Test
    void aPongMayWaitBehindALargeMessage() {
        send(10_000_000);
        links.watch(ServerClock.nowMs() + SocketLimits.PONG_WITHIN_MS + 1);
        assertThat(link.isOpen()).isTrue();
    }

    private void send(int length) {
        link.send(new byte[length], length, true);
    }

    private void receive(byte opCode, int length, boolean last) {
        link.onFrame(new Frame(opCode, last, ByteBuffer.allocate(length)), Callback.NOOP);
    }

    private WebSocketLink open() {
        WebSocketLink opened = new WebSocketLink(links, new Outbox(largeBytesOfAll), unused -> {});
        opened.onOpen(
                new CoreSession.Empty() {
                    @Override
                    public void sendFrame(Frame frame, Callback done, boolean batch) {
                        unsent.add(done);
                        events.add(OpCode.name(frame.getOpCode()) + " " + frame.getPayloadLength());
                    }

                    @Override
                    public void close(int code, String reason, Callback done) {
                        events.add("close " + code);
                    }

                    @Override
                    public void abort() {
                        events.add("abort");
                    }
                },
                Callback.NOOP);
        return opened;
    }
}
