package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Geometry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The singleton that says where a world plays. */
public final class Stage implements Component {
    public static final ComponentType<Stage> TYPE = ComponentType.of("Stage", Stage::new);

    public @Nullable Level level;
    /** The geometry that {@link Shape#model} refers to: the level's movers, then its gates. */
    public final List<Geometry> models = new ArrayList<>();

    public int seed;
}
