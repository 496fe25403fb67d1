package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.RecentPeak;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.rewind.History;

/**
 * Chooses the moment at which the others are drawn. It trails the snapshots by just enough to have had the next one in
 * hand throughout the last few seconds, so the delay grows with jitter and loss and shrinks again after them.
 */
final class Interpolator {
    private static final double MARGIN_MS = 3;
    private static final double MAX_COVER_MS = 7 * Ticks.MS;
    private static final double RESYNC_MS = 250;
    /** The view's speed changes by at most this share while the delay adapts. */
    private static final double GROW_RATE = 0.15;

    private static final double SHRINK_RATE = 0.04;
    private static final double MAX_RECKONED_TICKS = 48;

    private final History history;
    private final Switches switches;
    /** As in {@link TickClock}, a phase is a time minus 16 ms times a tick. */
    private final RecentPeak worstPhase = new RecentPeak(4);

    private final RecentPeak negatedBestPhase = new RecentPeak(1);
    private double phase = Double.NEGATIVE_INFINITY;
    private int newestTick = Frame.NO_TICK;
    private double lastFrameMs = Double.NEGATIVE_INFINITY;
    private double frameMs = Ticks.MS;
    private double moment;
    private double reckonedTicks;

    Interpolator(History history, Switches switches) {
        this.switches = switches;
        this.history = history;
    }

    void snapshotArrived(int tick, double arrivedMs) {
        // Until this one came, the view could go no further than the one before it.
        int limit = newestTick == Frame.NO_TICK ? tick - switches.snapshotEveryTicks : newestTick;
        double needed = arrivedMs - limit * (double) Ticks.MS;
        worstPhase.add(arrivedMs, needed);
        negatedBestPhase.add(arrivedMs, -needed);
        newestTick = tick;
    }

    /**
     * Sets the view of the others for a frame.
     *
     * @param capMoment the moment that lies exactly the rewind cap before the client's present
     */
    void choose(double nowMs, double capMoment, View view) {
        double elapsedMs = Numbers.min(nowMs - lastFrameMs, RESYNC_MS);
        lastFrameMs = nowMs;
        frameMs = Numbers.lerp(frameMs, elapsedMs, 0.2);
        adapt(elapsedMs);

        boolean adaptive = switches.interpolationMs == Switches.ADAPTIVE;
        double wanted = (nowMs - phase) / Ticks.MS;
        double guessUpTo = wanted;
        if (adaptive) {
            // This frame serves the inputs until the next one. Near the cap, smoothness gives way first.
            double frameTicks = frameMs / Ticks.MS;
            wanted = Numbers.max(wanted, capMoment + frameTicks + 1);
            guessUpTo = capMoment + frameTicks / 2;
        }
        boolean interpolate = switches.isOn(Mechanism.INTERPOLATION);
        moment = Numbers.min(Numbers.max(moment, wanted), newestTick);
        reckonedTicks = interpolate ? Numbers.clamp(guessUpTo - newestTick, 0, MAX_RECKONED_TICKS) : 0;
        bracket(interpolate ? moment : newestTick, view);
        view.beyondCap = adaptive && reckonedTicks > 0;
    }

    /** False until a snapshot of a running match has come. */
    boolean hasStarted() {
        return newestTick != Frame.NO_TICK;
    }

    /** How far past the newest snapshot the last frame had to guess. */
    double reckonedTicks() {
        return reckonedTicks;
    }

    /** How long a snapshot that is on time waits before it is fully shown. */
    double delayMs() {
        return newestTick == Frame.NO_TICK ? 0 : Numbers.max(lastFrameMs - moment * Ticks.MS - onTimePhase(), 0);
    }

    /** The phase at which a snapshot arrives when nothing holds it up. */
    private double onTimePhase() {
        return -negatedBestPhase.peak() - switches.snapshotEveryTicks * (double) Ticks.MS;
    }

    private void adapt(double elapsedMs) {
        double target = switches.interpolationMs == Switches.ADAPTIVE
                ? Numbers.min(worstPhase.peak(), MAX_COVER_MS - negatedBestPhase.peak()) + MARGIN_MS
                : onTimePhase() + switches.interpolationMs;
        double gap = target - phase;
        phase = Math.abs(gap) > RESYNC_MS
                ? target
                : phase + Numbers.clamp(gap, -SHRINK_RATE * elapsedMs, GROW_RATE * elapsedMs);
    }

    /** Finds the snapshots on either side of a moment. */
    private void bracket(double at, View view) {
        int to = Numbers.ceil(at);
        while (to < newestTick && !history.isComplete(to)) {
            to++;
        }
        int from = Numbers.floor(at);
        while (to - from < View.MAX_SPAN && !history.isComplete(from)) {
            from--;
        }
        int fraction = from == to ? 0 : Numbers.floor((at - from) / (to - from) * View.STEPS);
        if (!history.isComplete(from)) {
            view.lookAt(to);
            moment = Numbers.max(moment, to);
        } else if (fraction == 0) {
            view.lookAt(from);
        } else {
            view.fromTick = from;
            view.toTick = to;
            view.fraction = fraction;
        }
    }
}
