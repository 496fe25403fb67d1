package dev.hindsight.engine.net.link;

import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One direction of a simulated link: it holds each message until its time has come. */
public final class Pipe {
    /** Told of each message as it enters, for a timeline. */
    public interface Watcher {
        /** {@code lost} is of the first copy. TCP sends another, and for a datagram {@code arrivesMs} is when it would have come. */
        void sent(byte[] bytes, double sentMs, double arrivesMs, boolean lost);
    }

    private static final double CONGESTED_MS = 250;

    private final Conditions conditions;
    private final Dice dice;
    private final TcpSender tcp;
    /** In order of arrival. */
    private final List<Packet> inFlight = new ArrayList<>();

    private @Nullable Watcher watcher;
    private @Nullable Predicate<byte[]> doomed;
    private int largestDatagram;
    private double wireFreeMs = Double.NEGATIVE_INFINITY;
    private double lastOrderedMs = Double.NEGATIVE_INFINITY;

    public Pipe(Conditions conditions, int seed) {
        this.conditions = conditions;
        dice = new Dice(seed);
        tcp = new TcpSender(conditions, Hashes.mix(seed, 1));
    }

    public void watch(Watcher watcher) {
        this.watcher = watcher;
    }

    /** Loses the next message that passes this test, and no other. */
    public void loseNext(Predicate<byte[]> test) {
        doomed = test;
    }

    public void put(byte[] bytes, double nowMs, boolean reliable) {
        double sendingMs = conditions.kilobitsPerSecond > 0 ? bytes.length * 8 / conditions.kilobitsPerSecond : 0;
        wireFreeMs = Numbers.max(wireFreeMs, nowMs) + sendingMs;
        double flightMs = conditions.roundTripMs / 2 + dice.between(0, conditions.jitterMs);
        double arrivesMs = wireFreeMs + flightMs;
        boolean lost = dice.chance(conditions.lossPercent / 100);
        if (doomed != null && doomed.test(bytes)) {
            doomed = null;
            lost = true;
        }
        boolean cutOff = arrivesMs >= conditions.outageFromMs && arrivesMs < conditions.outageUntilMs;
        boolean ordered = reliable || conditions.tcp;
        if (ordered) {
            arrivesMs = cutOff ? conditions.outageUntilMs : arrivesMs + tcp.delayMs(wireFreeMs, lost);
            arrivesMs = Numbers.max(arrivesMs, lastOrderedMs);
            lastOrderedMs = arrivesMs;
        }
        largestDatagram = ordered ? largestDatagram : Math.max(largestDatagram, bytes.length);
        boolean dropped = !ordered && (lost || cutOff);
        if (watcher != null) {
            watcher.sent(bytes, nowMs, arrivesMs, lost || dropped);
        }
        if (!dropped) {
            int place = inFlight.size();
            while (place > 0 && inFlight.get(place - 1).arrivedMs > arrivesMs) {
                place--;
            }
            inFlight.add(place, new Packet(bytes, arrivesMs));
        }
    }

    public @Nullable Packet take(double nowMs) {
        return !inFlight.isEmpty() && inFlight.get(0).arrivedMs <= nowMs ? inFlight.remove(0) : null;
    }

    /** In bytes; 0 if all went by the reliable channel. */
    public int largestDatagram() {
        return largestDatagram;
    }

    public boolean isEmpty() {
        return inFlight.isEmpty();
    }

    public boolean isCongested(double nowMs) {
        return wireFreeMs - nowMs > CONGESTED_MS;
    }
}
