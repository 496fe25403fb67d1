package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** The entity of a {@link Shield}. It stays between uses, intangible, to keep its health. */
public final class Barrier implements Component {
    public static final ComponentType<Barrier> TYPE = ComponentType.of("Barrier", Barrier::new);

    /** 0 unless it is broken. */
    public int brokenUntil;

    @Override
    public void fields(Fields f) {
        brokenUntil = f.predicted(Audience.OWNER).tick("brokenUntil", brokenUntil);
    }
}
