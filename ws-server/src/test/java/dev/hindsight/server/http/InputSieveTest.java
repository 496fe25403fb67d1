package dev.hindsight.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.eclipse.jetty.websocket.core.internal.Generator;
import org.eclipse.jetty.websocket.core.internal.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputSieveTest {
    private static final HexFormat HEX = HexFormat.of();
    /** The bytes 1, 2, 3, 4 and 5, under the mask 10 20 30 40. */
    private static final String INPUT = "8285" + "10203040" + "1122334415";

    private static final String PONG = "8a80" + "00000000";

    private final InputSieve sieve = new InputSieve();
    private final List<String> taken = new ArrayList<>();

    @Test
    void takesTheInputsAtTheFrontAndGoesOnAfterJettysWholeFrames() {
        assertThat(sift(INPUT + INPUT + PONG + INPUT)).isEqualTo(PONG + INPUT);
        assertThat(sift("82fe007e00000000" + "00".repeat(126))).isNotEmpty();
        assertThat(sift(INPUT)).isEmpty();
        assertThat(taken).containsExactly("0102030405", "0102030405", "0102030405");
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(
            strings = {
                "8206010203040506", // not masked
                "c28100000000ff", // with a reserved bit
                "818100000000ff", // text
                "808100000000ff", // the end of a message that never began
                "82ff0000000000000001" + "00000000ff" // with a long length
            })
    void leavesAnythingElseToJetty(String frame) {
        assertThat(sift(frame)).isEqualTo(frame);
        assertThat(taken).isEmpty();
    }

    @Test
    void aMessageThatIsTurnedDownIsLeftAsItCame() {
        ByteBuffer bytes = ByteBuffer.wrap(HEX.parseHex(INPUT));
        sieve.sift(bytes, message -> false);
        assertThat(HEX.formatHex(BufferUtil.toArray(bytes))).isEqualTo(INPUT);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"82", "828b00000000", "028100000000ff"})
    void bytesInsideAMessageAreNotTakenForAFrame(String beginning) {
        sift(beginning);
        assertThat(sift(INPUT)).isEqualTo(INPUT);
    }

    @Test
    void howeverAStreamIsCutTheSieveAndJettyTogetherReadItRight() {
        int sifted = 0;
        for (int seed = 1; seed <= 500; seed++) {
            Random random = new Random(seed);
            Reader reader = new Reader();
            List<String> sent = new ArrayList<>();
            ByteArrayOutputStream underWay = new ByteArrayOutputStream();
            for (int count = 0; count < 30; count++) {
                byte[] message = new byte[random.nextInt(10) == 0 ? 120 + random.nextInt(12) : random.nextInt(20)];
                random.nextBytes(message);
                sent.add(HEX.formatHex(message));
                writeMessage(underWay, message, random);
                if (random.nextBoolean() || count == 29) {
                    byte[] bytes = underWay.toByteArray();
                    int cut = random.nextInt(15) == 0 ? random.nextInt(bytes.length) : 0;
                    reader.read(ByteBuffer.wrap(bytes, 0, cut));
                    reader.read(ByteBuffer.wrap(bytes, cut, bytes.length - cut));
                    underWay.reset();
                }
            }
            assertThat(reader.messages).as("seed %d", seed).isEqualTo(sent);
            sifted += reader.sifted;
        }
        assertThat(sifted).isGreaterThan(3000);
    }

    /** Gives what is left. */
    private String sift(String hex) {
        ByteBuffer bytes = ByteBuffer.wrap(HEX.parseHex(hex));
        sieve.sift(bytes, message -> taken.add(HEX.formatHex(message)));
        sieve.notePassedOn(bytes);
        return HEX.formatHex(BufferUtil.toArray(bytes));
    }

    private static void writeMessage(ByteArrayOutputStream out, byte[] message, Random random) {
        boolean inTwo = random.nextInt(40) == 0;
        write(out, new Frame(OpCode.BINARY, !inTwo, ByteBuffer.wrap(message.clone())), random);
        if (random.nextInt(10) == 0) {
            write(out, new Frame(OpCode.PONG), random);
        }
        if (inTwo) {
            write(out, new Frame(OpCode.CONTINUATION), random);
        }
    }

    private static void write(ByteArrayOutputStream out, Frame frame, Random random) {
        byte[] mask = new byte[4];
        random.nextBytes(mask);
        ByteBuffer bytes = BufferUtil.allocate(256);
        new Generator().generateWholeFrame(frame.setMask(mask), bytes);
        out.writeBytes(BufferUtil.toArray(bytes));
    }

    /** A sieve, with Jetty's parser behind it. */
    private static final class Reader {
        final List<String> messages = new ArrayList<>();
        int sifted;
        private final InputSieve sieve = new InputSieve();
        private final Parser parser = new Parser(ByteBufferPool.NON_POOLING);
        private String unfinished = "";

        void read(ByteBuffer bytes) {
            int before = messages.size();
            sieve.sift(bytes, message -> messages.add(HEX.formatHex(message)));
            sifted += messages.size() - before;
            sieve.notePassedOn(bytes);
            for (Frame frame = parser.parse(bytes); frame != null; frame = parser.parse(bytes)) {
                frame.demask();
                unfinished += frame.hasPayload() ? HEX.formatHex(BufferUtil.toArray(frame.getPayload())) : "";
                if (frame.isFin() && frame.isDataFrame()) {
                    messages.add(unfinished);
                    unfinished = "";
                }
            }
        }
    }
}
