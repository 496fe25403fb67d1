package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * Working space for a trace, so that a tick allocates nothing. It is borrowed in a try-with-resources statement, and
 * until that ends, nobody else is given the same one.
 */
public final class Scratch implements AutoCloseable {
    /** The singleton that keeps the ones that are not on loan. */
    static final class Pool implements Component {
        static final ComponentType<Pool> TYPE = ComponentType.of("ScratchPool", Pool::new);

        final List<Scratch> free = new ArrayList<>();
    }

    public final ShotRay ray = new ShotRay();
    public final View view = new View();
    public final Pose pose = new Pose();
    public final Vector3d point = new Vector3d();

    private final Pool pool;
    private boolean onLoan;

    private Scratch(Pool pool) {
        this.pool = pool;
    }

    public static Scratch borrow(World world) {
        Pool pool = world.single(Pool.TYPE);
        Scratch scratch = pool.free.isEmpty() ? new Scratch(pool) : pool.free.remove(pool.free.size() - 1);
        scratch.onLoan = true;
        return scratch;
    }

    @Override
    public void close() {
        if (!onLoan) {
            throw new IllegalStateException("This scratch space was already given back.");
        }
        onLoan = false;
        pool.free.add(this);
    }
}
