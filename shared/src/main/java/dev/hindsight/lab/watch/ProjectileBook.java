package dev.hindsight.lab.watch;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.event.Event;
import dev.hindsight.game.event.Blast;
import java.util.ArrayList;
import java.util.List;

/** Pairs each direct hit that a projectile's owner drew with how the server ended that projectile. */
final class ProjectileBook {
    /** Longer than any projectile flies. */
    private static final int SETTLE_TICKS = seconds(4.5);

    private record Ending(int seat, int inputTick, int ordinal, int target) {}

    int hits;

    private int unconfirmed;
    private final List<Ending> drawn = new ArrayList<>();
    private final List<Ending> judged = new ArrayList<>();

    void drawn(int seat, Event event, Blast blast) {
        hits++;
        drawn.add(new Ending(seat, event.inputTick, event.ordinal, blast.target));
    }

    void judged(int seat, Event event, Blast blast) {
        judged.add(new Ending(seat, event.inputTick, event.ordinal, blast.target));
    }

    /** Call it on every tick of the server. */
    void settle(int tick) {
        for (int index = drawn.size() - 1; index >= 0; index--) {
            if (drawn.get(index).inputTick() < tick - SETTLE_TICKS) {
                unconfirmed += isConfirmed(drawn.remove(index)) ? 0 : 1;
            }
        }
        while (!judged.isEmpty() && judged.get(0).inputTick() < tick - 2 * SETTLE_TICKS) {
            judged.remove(0);
        }
    }

    /** It includes those that the server has not confirmed yet, so read it once what is in flight has arrived. */
    int disagreements() {
        int count = unconfirmed;
        for (Ending ending : drawn) {
            count += isConfirmed(ending) ? 0 : 1;
        }
        return count;
    }

    private boolean isConfirmed(Ending ending) {
        return judged.contains(ending);
    }
}
