package dev.hindsight.game.rewind;

import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.World;
import dev.hindsight.game.body.Pose;
import org.jspecify.annotations.Nullable;

/** The last few samples of one entity id. */
final class Track {
    private final Sample[] samples;
    private final SweptBox box = new SweptBox();
    private boolean boxIsStale = true;
    private int sampleCount;

    Track(int ticks) {
        samples = new Sample[ticks];
        for (int slot = 0; slot < ticks; slot++) {
            samples[slot] = new Sample();
        }
    }

    /** Empties the slot of this tick, which may hold an older tick or a prediction of this one. */
    void forget(int tick) {
        Sample sample = slot(tick);
        if (sample.tick != Frame.NO_TICK) {
            sample.tick = Frame.NO_TICK;
            sampleCount--;
            boxIsStale |= sample.hasShape;
        }
    }

    void record(World world, int entity, Pose pose) {
        slot(world.tick()).take(world, entity, pose);
        sampleCount++;
        boxIsStale |= slot(world.tick()).hasShape;
    }

    boolean isEmpty() {
        return sampleCount == 0;
    }

    @Nullable
    Sample at(int tick) {
        Sample sample = slot(tick);
        return sample.tick == tick && tick != Frame.NO_TICK ? sample : null;
    }

    /** Null if there was nothing to hit in all that time. Most ticks have no shot, so it is built on demand. */
    @Nullable
    SweptBox sweptBox() {
        if (boxIsStale) {
            box.empty = true;
            for (Sample sample : samples) {
                if (sample.tick != Frame.NO_TICK && sample.hasShape && sample.pose.tangible) {
                    box.include(sample.pose, sample.shape);
                }
            }
            boxIsStale = false;
        }
        return box.empty ? null : box;
    }

    private Sample slot(int tick) {
        return samples[Math.floorMod(tick, samples.length)];
    }
}
