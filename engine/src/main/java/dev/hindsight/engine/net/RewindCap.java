package dev.hindsight.engine.net;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;

/** The limit on how far back the server goes for a shot. It bounds how late a player in cover can be hit. */
public final class RewindCap {
    public static final int DEFAULT_MS = 288;
    public static final int MAX_MS = 1000;
    /** History goes this much further back than the cap, for a view whose earlier snapshot lies before a gap. */
    private static final int GAP_TICKS = 16;

    public final int ms;
    /** In the steps of a {@link View}. The newest thing that anyone can see is one tick old. */
    public final int steps;

    public RewindCap(int ms) {
        this.ms = ms;
        steps = Math.max(ms * View.STEPS / Ticks.MS, View.STEPS);
    }

    public int historyTicks() {
        return steps / View.STEPS + 1 + GAP_TICKS;
    }

    /** Both sides apply this to every input that names a view, so they agree on what was asked for. */
    public void limit(PackedInput input) {
        View view = input.view;
        view.beyondCap |= view.depthSteps(input.tick) > steps;
        if (view.beyondCap) {
            view.lookBack(input.tick, steps);
        }
    }
}
