package dev.hindsight.engine.net.server;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.input.PackedInput;
import org.jspecify.annotations.Nullable;

/**
 * One client's inputs on the server. The input for a tick runs on that tick or never, and a guess stands in for it.
 * Presses are the exception: they wait, and each runs once, in order.
 */
final class InputBuffer {
    /** A press older than this is dropped, and an input further ahead is refused. */
    static final int WINDOW_TICKS = 62;

    private static final int NEUTRAL_AFTER_TICKS = seconds(0.25);
    private static final int CAPACITY = 128;

    private final PackedInput[] inputs = new PackedInput[CAPACITY];
    private final boolean[] pressesWait = new boolean[CAPACITY];
    private int waitingPresses;
    private int newestTick = Frame.NO_TICK;

    /** The newest real input whose tick has come. Guesses repeat it. */
    private final PackedInput lastReal;

    /** What {@link #take} gave: the movement, aim and held buttons, and the presses. */
    final PackedInput current;

    final PackedInput presses;

    private boolean guessed;

    InputBuffer(InputType type) {
        for (int slot = 0; slot < CAPACITY; slot++) {
            inputs[slot] = new PackedInput(type);
        }
        lastReal = new PackedInput(type);
        current = new PackedInput(type);
        presses = new PackedInput(type);
    }

    /**
     * Whether an input for this tick is new, and near enough to the next tick to be of use. An honest client leaves no gap
     * behind an input that has been accepted, so a gap is filled only while its tick is still to come.
     */
    boolean wants(int tick, int nextTick) {
        return tick >= 0
                && Math.abs(tick - nextTick) <= WINDOW_TICKS
                && !has(tick)
                && (tick > newestTick || tick >= nextTick);
    }

    void add(PackedInput input, int nextTick) {
        int slot = slotOf(input.tick);
        inputs[slot].copyFrom(input);
        setWaiting(slot, input.pressed != 0);
        newestTick = Math.max(newestTick, input.tick);
        if (input.tick < nextTick && input.tick > lastReal.tick) {
            remember(input);
        }
    }

    /** Chooses the inputs for a tick. */
    void take(int tick) {
        guessed = !has(tick);
        if (!guessed) {
            remember(inputs[slotOf(tick)]);
        }

        current.copyFrom(lastReal);
        current.tick = tick;
        current.pressed = 0;
        current.view.advance(tick - lastReal.tick);
        if (tick - lastReal.tick > NEUTRAL_AFTER_TICKS) {
            current.release();
        }
        PackedInput waiting = takeOldestPresses(tick);
        presses.copyFrom(waiting != null ? waiting : current);
    }

    private void remember(PackedInput input) {
        // An input that cannot fire names no view, so the last one moves on with time.
        boolean first = lastReal.tick == Frame.NO_TICK;
        if (!input.namesView()) {
            input.view.copyFrom(lastReal.view);
            input.view.advance(input.tick - lastReal.tick);
            if (first) {
                input.view.setPresent(input.tick);
            }
        }
        lastReal.copyFrom(input);
    }

    private @Nullable PackedInput takeOldestPresses(int tick) {
        setWaiting(slotOf(tick - WINDOW_TICKS - 1), false);
        for (int older = tick - WINDOW_TICKS; waitingPresses > 0 && older <= tick; older++) {
            if (pressesWait[slotOf(older)] && has(older)) {
                setWaiting(slotOf(older), false);
                return inputs[slotOf(older)];
            }
        }
        return null;
    }

    /** Whether the last command was a guess at a client that has begun to send. */
    boolean starved() {
        return guessed && lastReal.tick != Frame.NO_TICK;
    }

    /** Each message starts at the first input that its sender still cares about, so nothing before this is missing. */
    int confirmedTick() {
        return newestTick;
    }

    int waitingAfter(int tick) {
        int count = 0;
        for (int later = tick + 1; later <= newestTick; later++) {
            count += has(later) ? 1 : 0;
        }
        return count;
    }

    private void setWaiting(int slot, boolean waiting) {
        waitingPresses += (waiting ? 1 : 0) - (pressesWait[slot] ? 1 : 0);
        pressesWait[slot] = waiting;
    }

    private boolean has(int tick) {
        return tick >= 0 && inputs[slotOf(tick)].tick == tick;
    }

    private static int slotOf(int tick) {
        return Math.floorMod(tick, CAPACITY);
    }
}
