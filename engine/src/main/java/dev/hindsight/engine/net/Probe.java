package dev.hindsight.engine.net;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import org.jspecify.annotations.Nullable;

/** Watches the netcode from outside, for reports and the lab. It must change nothing. */
public interface Probe {
    Probe NONE = new Probe() {};

    /** Server: a seat's avatar is about to run this input, with those presses. */
    default void commandGiven(int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {}

    /** Client: an input was made, for the first and only time. */
    default void inputMade(PackedInput input) {}

    /** Client: the world has just been predicted to its tick for the first time. */
    default void predicted(World world, PackedInput input) {}

    /** Client: a snapshot has come, and is in this world.  Each of its events is news. */
    default void confirmed(World world) {}

    /** Client: the ticks after {@code fromTick} were resimulated. The cause is null after a spawn or a resync. */
    default void rolledBack(int fromTick, int toTick, @Nullable Difference cause) {}

    /** Client: the sync test found that a resimulation did not repeat itself. */
    default void desynced(Difference difference) {}
}
