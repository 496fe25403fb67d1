package dev.hindsight.client.lab;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import java.util.ArrayList;
import java.util.List;

/** Runs an experiment, and keeps its last few seconds, so that the reader can step back through them. */
final class Playhead {
    static final int KEPT_TICKS = Ticks.seconds(5);

    final Triptych triptych;

    private final Runnable afterTick;

    /** One for each tick, oldest first. */
    private final List<Moment> moments = new ArrayList<>();

    private int ticksBack;
    private double owedMs;

    Playhead(Triptych triptych, Runnable afterTick) {
        this.triptych = triptych;
        this.afterTick = afterTick;
        stepForward();
    }

    /** Moves on by some simulated time: first through what was stepped back over. Fractions are carried over. */
    void play(double ms) {
        for (owedMs += ms; ticksBack > 0 && owedMs >= Ticks.MS; owedMs -= Ticks.MS) {
            ticksBack--;
        }
        for (; ticksBack == 0 && owedMs >= 1; owedMs--) {
            runMs();
        }
    }

    void stepForward() {
        if (ticksBack > 0) {
            ticksBack--;
        } else {
            runMs();
            finishTick();
        }
    }

    /** Runs on to the next tick, unless it is on one. */
    void finishTick() {
        while (!isOnTick()) {
            runMs();
        }
    }

    void stepBack() {
        finishTick();
        ticksBack = Math.min(ticksBack + 1, moments.size() - 1);
    }

    boolean canStepBack() {
        return ticksBack < moments.size() - 1;
    }

    /** Shows the first kept moment that is no earlier than this. */
    void seek(double ms) {
        finishTick();
        int back = Numbers.floor((triptych.experiment.nowMs() - ms) / Ticks.MS);
        ticksBack = Numbers.clamp(back, 0, moments.size() - 1);
    }

    int ticksBack() {
        return ticksBack;
    }

    double oldestMs() {
        return moments.get(0).nowMs();
    }

    Moment shown() {
        return isOnTick() ? moments.get(moments.size() - 1 - ticksBack) : triptych.capture();
    }

    private boolean isOnTick() {
        return triptych.experiment.nowMs() % Ticks.MS == 0;
    }

    private void runMs() {
        triptych.experiment.advance(1);
        if (isOnTick()) {
            moments.add(triptych.capture());
            if (moments.size() > KEPT_TICKS) {
                moments.remove(0);
            }
            afterTick.run();
        }
    }
}
