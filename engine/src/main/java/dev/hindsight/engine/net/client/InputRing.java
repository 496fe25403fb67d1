package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.wire.InputBatch;
import org.jspecify.annotations.Nullable;

/** A client's recent inputs: the ones to resimulate, and the ones that the server has not yet confirmed. */
final class InputRing {
    static final int CAPACITY = 128;

    private final PackedInput[] inputs = new PackedInput[CAPACITY];
    private int newestTick = Frame.NO_TICK;
    private int confirmedTick = Frame.NO_TICK;

    InputRing(InputType type) {
        for (int slot = 0; slot < CAPACITY; slot++) {
            inputs[slot] = new PackedInput(type);
        }
    }

    /** The input to fill in for a new tick. */
    PackedInput add(int tick) {
        newestTick = tick;
        return inputs[tick % CAPACITY];
    }

    /** Null for a tick that the clock skipped, or one too old. */
    @Nullable
    PackedInput at(int tick) {
        PackedInput input = inputs[Math.floorMod(tick, CAPACITY)];
        return tick >= 0 && input.tick == tick ? input : null;
    }

    int newestTick() {
        return newestTick;
    }

    void confirm(int tick) {
        confirmedTick = Math.max(confirmedTick, tick);
    }

    /** Fills a batch with every unconfirmed input, up to a limit. One message that arrives then mends all losses. */
    void fill(InputBatch batch, int limit) {
        int first = newestTick;
        while (first - 1 > confirmedTick && newestTick - first + 1 < limit && at(first - 1) != null) {
            first--;
        }
        batch.newestTick = newestTick;
        batch.count = newestTick - first + 1;
        for (int tick = first; tick <= newestTick; tick++) {
            batch.input(tick - first).copyFrom(inputs[tick % CAPACITY]);
        }
    }
}
