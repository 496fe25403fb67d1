package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Ping;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;

/** Measures the round trip, and where the server's ticks lie on this client's clock. */
final class Pinger {
    /** The clock starts from the best of this many answers. */
    private static final int ANSWERS_TO_START = 4;

    private static final double MEASURING_EVERY_MS = 20;
    private static final double SILENCE_EVERY_MS = 200;
    private static final double EVERY_MS = 1000;
    private static final int REMEMBERED = 256;

    private final Link link;
    private final int peerFirstTick;
    private final Ping ping = new Ping();
    private final BitWriter out = new BitWriter();
    private final double[] sentMs = new double[REMEMBERED];
    private final double[] deadlinePhases = new double[ANSWERS_TO_START];
    private int sent;
    private int firstTrustedId;
    private boolean silent;
    private int answers;
    private double nextMs = Double.NEGATIVE_INFINITY;
    private double roundTripMs;

    Pinger(Link link, int peerFirstTick) {
        this.link = link;
        this.peerFirstTick = peerFirstTick;
    }

    void update(double nowMs) {
        if (nowMs < nextMs) {
            return;
        }
        nextMs = nowMs + (isReady() ? EVERY_MS : silent ? SILENCE_EVERY_MS : MEASURING_EVERY_MS);
        ping.id = sent++;
        ping.peerFirstTick = peerFirstTick;
        sentMs[ping.id % REMEMBERED] = nowMs;
        ping.codeRequest(MessageKind.PING.start(out));
        link.send(out.buffer(), out.length(), false);
    }

    /** Forgets the answers so far, and waits for the server to be heard again. */
    void measureAgain() {
        answers = 0;
        silent = true;
        nextMs = Double.NEGATIVE_INFINITY;
    }

    void receive(BitReader in, double arrivedMs) {
        ping.codeAnswer(in);
        if (silent) {
            // The pings sent so far may have sat in a stalled connection, and would tell of the stall.
            silent = false;
            firstTrustedId = sent;
            nextMs = Double.NEGATIVE_INFINITY;
        }
        if (ping.peerFirstTick != peerFirstTick
                || ping.id >= sent
                || ping.id < Math.max(firstTrustedId, sent - REMEMBERED)) {
            return;
        }
        double leftMs = sentMs[ping.id % REMEMBERED];
        double sample = Numbers.max(arrivedMs - leftMs - ping.waitedMs, 0);
        roundTripMs = answers == 0
                ? sample
                : isReady() ? Numbers.lerp(roundTripMs, sample, 0.3) : Numbers.min(roundTripMs, sample);
        // Had this ping been an input for that tick, it could have left this much later.
        deadlinePhases[answers++ % ANSWERS_TO_START] = leftMs + ping.waitedMs - ping.tick * (double) Ticks.MS;
    }

    boolean isReady() {
        return answers >= ANSWERS_TO_START;
    }

    /** The best of the last few answers. */
    double deadlinePhase() {
        double best = Double.NEGATIVE_INFINITY;
        for (double phase : deadlinePhases) {
            best = Numbers.max(best, phase);
        }
        return best;
    }

    double roundTripMs() {
        return roundTripMs;
    }
}
