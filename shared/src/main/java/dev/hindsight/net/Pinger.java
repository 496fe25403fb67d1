package dev.hindsight.net;

import dev.hindsight.ecs.Ticks;
import dev.hindsight.math.Numbers;
import dev.hindsight.wire.BitReader;
import dev.hindsight.wire.BitWriter;
import dev.hindsight.wire.MessageKind;

/** Measures the round trip, and where the server's ticks lie on this client's clock. */
final class Pinger {
    /** The clock starts from the best of this many answers. */
    private static final int ANSWERS_TO_START = 4;

    private static final double MEASURING_EVERY_MS = 20;
    private static final double EVERY_MS = 1000;

    private final Link link;
    private final int peerFirstTick;
    private final Ping ping = new Ping();
    private final BitWriter out = new BitWriter();
    private final double[] sentMs = new double[Ping.IDS];
    private final double[] deadlinePhases = new double[ANSWERS_TO_START];
    private int sent;
    private int answers;
    private double nextMs = Double.NEGATIVE_INFINITY;
    private double measuringSinceMs;
    private double roundTripMs;

    Pinger(Link link, int peerFirstTick) {
        this.link = link;
        this.peerFirstTick = peerFirstTick;
    }

    void update(double nowMs) {
        if (nowMs < nextMs) {
            return;
        }
        // Measuring slows down in a silence, so that an id is not used again while its answer may still come.
        double measuringMs = Numbers.clamp((nowMs - measuringSinceMs) / 8, MEASURING_EVERY_MS, 10 * MEASURING_EVERY_MS);
        nextMs = nowMs + (isReady() ? EVERY_MS : sent == 0 ? MEASURING_EVERY_MS : measuringMs);
        measuringSinceMs = sent == 0 ? nowMs : measuringSinceMs;
        ping.id = sent++ % Ping.IDS;
        ping.peerFirstTick = peerFirstTick;
        sentMs[ping.id] = nowMs;
        ping.codeRequest(MessageKind.PING.start(out));
        link.send(out.buffer(), out.length(), false);
    }

    /** Forgets the answers so far, and those still on their way. */
    void measureAgain(double nowMs) {
        answers = 0;
        measuringSinceMs = nowMs;
        nextMs = nowMs;
    }

    void receive(BitReader in, double arrivedMs) {
        ping.codeAnswer(in);
        if (ping.peerFirstTick != peerFirstTick || sentMs[ping.id] < measuringSinceMs) {
            return;
        }
        double sample = Numbers.max(arrivedMs - sentMs[ping.id] - ping.waitedMs, 0);
        roundTripMs = answers == 0
                ? sample
                : isReady() ? Numbers.lerp(roundTripMs, sample, 0.3) : Numbers.min(roundTripMs, sample);
        // Had this ping been an input for that tick, it could have left this much later.
        deadlinePhases[answers++ % ANSWERS_TO_START] = sentMs[ping.id] + ping.waitedMs - ping.tick * (double) Ticks.MS;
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
