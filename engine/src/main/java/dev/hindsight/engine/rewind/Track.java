package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The last few samples of one entity id. */
final class Track {
    private final Sample[] samples;
    private final SweptBox box;
    private int sampleCount;

    Track(int ticks, Supplier<HitShape> shapes) {
        samples = new Sample[ticks];
        box = new SweptBox(ticks);
        for (int slot = 0; slot < ticks; slot++) {
            samples[slot] = new Sample(shapes.get());
        }
    }

    /** Empties the slot of this tick, which may hold an older tick or a prediction of this one. */
    void forget(int tick) {
        Sample sample = slot(tick);
        if (sample.tick != Frame.NO_TICK) {
            sample.tick = Frame.NO_TICK;
            sampleCount--;
            if (sample.hasShape) {
                box.clear(Math.floorMod(tick, samples.length));
            }
        }
    }

    void record(World world, int entity, Pose pose) {
        forget(world.tick());
        Sample sample = slot(world.tick());
        sample.take(world, entity, pose);
        sampleCount++;
        if (sample.hasShape && pose.tangible) {
            box.set(Math.floorMod(sample.tick, samples.length), pose, sample.shape);
        }
    }

    boolean isEmpty() {
        return sampleCount == 0;
    }

    @Nullable
    Sample at(int tick) {
        Sample sample = slot(tick);
        return sample.tick == tick && tick != Frame.NO_TICK ? sample : null;
    }

    /** Null if there was nothing to hit in all that time. */
    @Nullable
    SweptBox sweptBox() {
        return box.join() ? box : null;
    }

    boolean sweptBoxMeets(Ray ray, double range) {
        return box.meets(ray, range);
    }

    private Sample slot(int tick) {
        return samples[Math.floorMod(tick, samples.length)];
    }
}
