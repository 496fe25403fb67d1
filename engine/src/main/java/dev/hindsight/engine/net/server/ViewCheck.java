package dev.hindsight.engine.net.server;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.RecentPeak;
import dev.hindsight.engine.net.RewindCap;

/**
 * Holds a client's claimed views to what it can really have seen, so that nobody picks a better moment from the past.
 * A claim that fails is moved to the nearest moment that passes.
 */
final class ViewCheck {
    /** What interpolation and a display at 10 Hz add to the delay that the link shows. */
    static final int ALLOWANCE_TICKS = 8;

    private final SentLog sent;
    /** How far a client's newest input is ahead of its newest snapshot: its round trip and its buffer. */
    private final RecentPeak delayTicks = new RecentPeak(8);

    private final View lastView = new View();
    private int lastInputTick = Frame.NO_TICK;

    ViewCheck(SentLog sent) {
        this.sent = sent;
    }

    void measure(double nowMs, int newestInputTick) {
        delayTicks.add(nowMs, newestInputTick - sent.ackTick());
    }

    /** Until it is measured, and past all reason, it counts as the most that is allowed for. */
    int delayTicks(int most) {
        return delayTicks.peak() < 0 ? most : Numbers.floor(Numbers.min(delayTicks.peak(), most));
    }

    void check(PackedInput input, RewindCap cap, int fixedDelayTicks) {
        View view = input.view;
        boolean wasShown = sent.wasSent(view.fromTick)
                && sent.wasSent(view.toTick)
                && view.toTick <= sent.ackTick()
                && view.toTick < input.tick;
        if (!view.beyondCap && !wasShown) {
            view.lookAt(Math.min(sent.ackTick(), input.tick - 1));
        }
        cap.limit(input);

        int measuredTicks = Numbers.floor(Numbers.clamp(delayTicks.peak(), 0, InputBuffer.WINDOW_TICKS));
        int deepest = (measuredTicks + ALLOWANCE_TICKS + fixedDelayTicks) * View.STEPS;
        boolean inOrder = input.tick > lastInputTick;
        if (lastInputTick != Frame.NO_TICK && input.tick - lastInputTick <= InputBuffer.WINDOW_TICKS) {
            // Time on screen never runs backward, so neither does a view that fills a gap.
            deepest = Math.min(deepest, Math.max(lastView.depthSteps(input.tick), View.STEPS));
        }
        if (view.depthSteps(input.tick) > deepest) {
            view.lookBack(input.tick, deepest);
        }
        if (inOrder) {
            lastView.copyFrom(view);
            lastInputTick = input.tick;
        }
    }
}
