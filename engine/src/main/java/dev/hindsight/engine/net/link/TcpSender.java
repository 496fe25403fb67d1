package dev.hindsight.engine.net.link;

import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * What loss costs a TCP connection that sends a small message on each tick: resends, and waits for the congestion window.
 * It follows Linux with CUBIC, and docs/netcode.md compares it with a real connection.
 */
final class TcpSender {
    /** A loss shows when a later packet is acknowledged, and a quarter of a round trip has been allowed for reordering. */
    private static final double FAST_RETRANSMIT_ROUND_TRIPS = 1.25;
    /** Fitted to the stalls of {@code scripts/bench loss}: about 133 ms at a round trip of 100, and 190 ms at 150. */
    private static final double FAST_RETRANSMIT_EXTRA_MS = 8;
    /** What a resend that is lost too waits, on top of the round trip. */
    private static final double LEAST_TIMEOUT_MS = 200;

    private static final double LEAST_WINDOW = 2;
    private static final double WINDOW_AFTER_LOSS = 0.7;
    private static final double GROWTH_PER_ROUND_TRIP = 0.53;

    private final Conditions conditions;
    private final Dice dice;
    /** When each packet in flight is acknowledged, oldest first. */
    private final List<Double> acknowledgedMs = new ArrayList<>();

    /** In packets. Until the first loss it holds nothing back. */
    private double window = Double.POSITIVE_INFINITY;

    private double lastLeavesMs = Double.NEGATIVE_INFINITY;
    private double recoveredMs = Double.NEGATIVE_INFINITY;

    TcpSender(Conditions conditions, int seed) {
        this.conditions = conditions;
        dice = new Dice(seed);
    }

    /** How long after {@code nowMs} the copy of a message that gets through leaves. */
    double delayMs(double nowMs, boolean lost) {
        if (nowMs < lastLeavesMs) {
            // It joins the packet that is waiting for the window.
            return lastLeavesMs - nowMs;
        }
        lastLeavesMs = nowMs;
        while (!acknowledgedMs.isEmpty() && (acknowledgedMs.get(0) <= nowMs || acknowledgedMs.size() + 1 > window)) {
            lastLeavesMs = Numbers.max(lastLeavesMs, acknowledgedMs.remove(0));
        }
        acknowledgedMs.add(lastLeavesMs + conditions.roundTripMs);
        window += GROWTH_PER_ROUND_TRIP / window;
        return lastLeavesMs - nowMs + (lost ? resendMs() : 0);
    }

    private double resendMs() {
        double resendMs = FAST_RETRANSMIT_ROUND_TRIPS * conditions.roundTripMs + FAST_RETRANSMIT_EXTRA_MS;
        if (lastLeavesMs >= recoveredMs) {
            window = Numbers.max(LEAST_WINDOW, WINDOW_AFTER_LOSS * acknowledgedMs.size());
            recoveredMs = lastLeavesMs + resendMs;
        }
        boolean lostAgain = dice.chance(conditions.lossPercent / 100);
        return resendMs + (lostAgain ? conditions.roundTripMs + LEAST_TIMEOUT_MS : 0);
    }
}
