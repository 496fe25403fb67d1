package dev.hindsight.engine.net;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;
import org.jspecify.annotations.Nullable;

/** Watches the netcode from outside, for reports and the lab. It must change nothing. */
public interface Probe {
    Probe NONE = new Probe() {};

    /** Server: a seat's hero is about to run this command. */
    default void commandGiven(int seat, Command command, boolean guessed, int buffered) {}

    /** Client: an input was made, for the first and only time. */
    default void inputMade(Input input) {}

    /** Client: the world has just been predicted to its tick for the first time. */
    default void predicted(World world, Input input) {}

    /** Client: the ticks after {@code fromTick} were replayed. The cause is null after a spawn or a resync. */
    default void rolledBack(int fromTick, int toTick, @Nullable Difference cause) {}

    /** Client: the sync test found that a replay did not repeat itself. */
    default void desynced(Difference difference) {}
}
