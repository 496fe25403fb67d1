package dev.hindsight.engine.ecs;

import java.util.ArrayList;
import java.util.List;

/** The systems of one tick, in the order in which they run. */
public final class Schedule {
    /** A system, and whether clients run it too. */
    public record Step(GameSystem system, boolean predicted) {}

    private final Step[] steps;

    private Schedule(Step[] steps) {
        this.steps = steps;
    }

    public static Schedule of(Step... steps) {
        return new Schedule(steps.clone());
    }

    /** For a world that nobody predicts, such as the presentation's. */
    public static Schedule ofSystems(GameSystem... systems) {
        Step[] steps = new Step[systems.length];
        for (int index = 0; index < steps.length; index++) {
            steps[index] = authoritative(systems[index]);
        }
        return new Schedule(steps);
    }

    public static Step predicted(GameSystem system) {
        return new Step(system, true);
    }

    public static Step authoritative(GameSystem system) {
        return new Step(system, false);
    }

    /** A copy with one more step, just before that of the given system. */
    public Schedule insertedBefore(GameSystem anchor, Step added) {
        List<Step> copy = new ArrayList<>();
        for (Step step : steps) {
            if (step.system() == anchor) {
                copy.add(added);
            }
            copy.add(step);
        }
        return new Schedule(copy.toArray(new Step[0]));
    }

    /** Advances the world by a tick, with every step. */
    public void run(World world) {
        advance(world, true);
    }

    /** Advances the world by a tick, with the predicted steps alone. */
    public void predict(World world) {
        advance(world, false);
    }

    private void advance(World world, boolean authority) {
        world.tick++;
        for (Step step : steps) {
            if (authority || step.predicted()) {
                step.system().run(world);
            }
        }
        world.endTick();
    }
}
