package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Geometry;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets and reads the {@link Stage}. */
public final class Stages {
    private Stages() {}

    public static void open(World world, Level level, int seed) {
        Stage stage = world.add(Ids.SINGLETONS, Stage.TYPE);
        stage.level = level;
        stage.seed = seed;
        level.movers().forEach(mover -> stage.models.add(mover.geometry()));
        level.gates().forEach(gate -> stage.models.add(gate.geometry()));
    }

    public static Level level(World world) {
        return Objects.requireNonNull(world.single(Stage.TYPE).level);
    }

    /** A shape's brushes, or null for a box. */
    public static @Nullable Geometry model(World world, Shape shape) {
        List<Geometry> models = world.single(Stage.TYPE).models;
        return shape.model >= 0 && shape.model < models.size() ? models.get(shape.model) : null;
    }

    /** A number in [0, 1) that a client can predict, since it follows from nothing but its arguments and the seed. */
    public static double random(World world, int seat, int inputTick, int ordinal) {
        int hash = Hashes.mix(world.single(Stage.TYPE).seed, seat);
        return Hashes.unit(Hashes.mix(Hashes.mix(hash, inputTick), ordinal));
    }
}
