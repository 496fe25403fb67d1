package dev.hindsight.engine.net;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import org.jspecify.annotations.Nullable;

/** Tells two probes of everything. */
public record ProbePair(Probe first, Probe second) implements Probe {
    @Override
    public void commandGiven(int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {
        first.commandGiven(seat, current, presses, guessed, buffered);
        second.commandGiven(seat, current, presses, guessed, buffered);
    }

    @Override
    public void inputMade(PackedInput input) {
        first.inputMade(input);
        second.inputMade(input);
    }

    @Override
    public void predicted(World world, PackedInput input) {
        first.predicted(world, input);
        second.predicted(world, input);
    }

    @Override
    public void confirmed(World world) {
        first.confirmed(world);
        second.confirmed(world);
    }

    @Override
    public void rolledBack(int fromTick, int toTick, @Nullable Difference cause) {
        first.rolledBack(fromTick, toTick, cause);
        second.rolledBack(fromTick, toTick, cause);
    }

    @Override
    public void desynced(Difference difference) {
        first.desynced(difference);
        second.desynced(difference);
    }
}
