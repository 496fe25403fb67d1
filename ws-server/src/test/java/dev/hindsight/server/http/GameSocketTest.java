package dev.hindsight.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.game.Game;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.server.host.Metrics;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.junit.jupiter.api.Test;

/** A socket whose network takes nothing until the test says so. */
class GameSocketTest {
    private final AtomicLong mapBytesOfAll = new AtomicLong();
    private final List<Callback> unsent = new ArrayList<>();
    private final List<String> written = new ArrayList<>();
    private final List<Integer> closeCodes = new ArrayList<>();
    private final GameSocket socket = open();
    private boolean shortcutIsFree;

    @Test
    void isCongestedUntilTheNetworkHasTakenEverything() {
        socket.send(new byte[50], 50, false);
        socket.flush();
        assertThat(socket.isCongested()).isTrue();

        unsent.forEach(Callback::succeeded);
        assertThat(socket.isCongested()).isFalse();
    }

    @Test
    void theMessagesOfATickLeaveInOrderAndInOneWrite() {
        IntStream.of(5, 50, 800).forEach(length -> socket.send(new byte[length], length, true));
        socket.flush();
        socket.flush();
        assertThat(written).containsExactly("5 and more", "50 and more", "800 now");
    }

    @Test
    void theShortcutNeverOvertakesWhatWaits() {
        socket.send(new byte[5], 5, true);
        socket.flush();
        shortcutIsFree = true;
        socket.send(new byte[6], 6, true);
        socket.flush();
        unsent.forEach(Callback::succeeded);
        socket.send(new byte[7], 7, true);
        socket.flush();

        assertThat(written).containsExactly("5 now", "6 now", "7 by the shortcut");
        assertThat(socket.isCongested()).isFalse();
    }

    @Test
    void nothingTakesTheShortcutAfterTheClose() {
        shortcutIsFree = true;
        socket.close("Goodbye.");
        socket.send(new byte[7], 7, true);
        socket.flush();
        assertThat(written).isEmpty();
    }

    @Test
    void aGoodbyeIsSentBeforeTheClose() {
        socket.send(new byte[20], 20, true);
        socket.close("Goodbye.");
        assertThat(written).containsExactly("20 now");
    }

    @Test
    void aClientThatStopsReadingHoldsBoundedMemoryAndMayReturn() {
        IntStream.range(0, 10_000).forEach(line -> socket.send(new byte[1000], 1000, true));

        assertThat(unsent.size() * 1000).isLessThan(Limits.OUTBOX_BYTES);
        assertThat(closeCodes).containsExactly(1001);
    }

    @Test
    void aLargeMapIsSentWholeAndItsMemoryIsGivenBack() {
        byte[] map = new byte[4 * Limits.OUTBOX_BYTES];
        socket.send(map, map.length, true);
        socket.send(new byte[100], 100, true);
        socket.flush();
        assertThat(socket.isOpen()).isTrue();

        unsent.forEach(callback -> callback.failed(new IOException("reset")));
        assertThat(mapBytesOfAll).hasValue(0);
    }

    @Test
    void aMapWaitsItsTurnWhenTooManyAreOnTheirWay() {
        mapBytesOfAll.set(Runtime.getRuntime().maxMemory());

        socket.send(new byte[100_000], 100_000, true);
        socket.flush();

        assertThat(closeCodes).containsExactly(1013);
    }

    @Test
    void anInboxThatNoRoomEmptiesIsBounded() {
        receive(Hello.player("", "").toBytes(Game.STANDARD));

        IntStream.range(0, 40).forEach(message -> receive(new byte[Limits.MESSAGE_BYTES]));

        assertThat(closeCodes).containsExactly(4429);
    }

    @Test
    void aFloodOfPingsGetsFewAnswers() {
        IntStream.range(0, 500).forEach(ping -> socket.onFrame(new Frame(OpCode.PING), Callback.NOOP));
        assertThat(written).hasSizeBetween(Limits.PING_BURST, 2 * Limits.PING_BURST);
        assertThat(closeCodes).containsExactly(4429);
    }

    @Test
    void messagesThatComePastJettyNeedAHelloAndCountTowardTheSameLimit() {
        assertThat(socket.offer(new byte[5])).isFalse();
        receive(Hello.player("", "").toBytes(Game.STANDARD));

        long taken = IntStream.range(0, 5 * Limits.FRAME_BURST)
                .takeWhile(message -> socket.offer(new byte[5]) && socket.poll() != null)
                .count();

        assertThat(taken).isBetween(Limits.FRAME_BURST - 1L, 2L * Limits.FRAME_BURST);
    }

    private boolean takeShortcut(List<byte[]> messages, BooleanSupplier isOpen) {
        boolean taken = shortcutIsFree && isOpen.getAsBoolean();
        if (taken) {
            messages.forEach(message -> written.add(message.length + " by the shortcut"));
        }
        return taken;
    }

    private void receive(byte[] message) {
        socket.onFrame(new Frame(OpCode.BINARY, ByteBuffer.wrap(message)), Callback.NOOP);
    }

    private GameSocket open() {
        GameSocket.Listener nobody = new GameSocket.Listener() {
            @Override
            public void opened(GameSocket socket) {}

            @Override
            public void greeted(GameSocket socket) {}

            @Override
            public void closed(GameSocket socket) {}
        };
        GameSocket opened = new GameSocket(nobody, new Outbox(mapBytesOfAll), this::takeShortcut, new Metrics());
        opened.onOpen(
                new CoreSession.Empty() {
                    @Override
                    public void sendFrame(Frame frame, Callback done, boolean batch) {
                        unsent.add(done);
                        written.add(frame.getPayloadLength() + (batch ? " and more" : " now"));
                    }

                    @Override
                    public void close(int code, String reason, Callback done) {
                        closeCodes.add(code);
                    }
                },
                Callback.NOOP);
        return opened;
    }
}
