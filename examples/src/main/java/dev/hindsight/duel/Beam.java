package dev.hindsight.duel;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;

/** The event of a shot: where it went, and whom it hit. */
public final class Beam implements Component {
    public static final ComponentType<Beam> TYPE = ComponentType.of("Beam", Beam::new);

    public double fromX;
    public double fromZ;
    public double toX;
    public double toZ;
    public int target = Ids.NONE;

    @Override
    public void fields(Fields f) {
        fromX = f.real("fromX", fromX, 32, 64);
        fromZ = f.real("fromZ", fromZ, 32, 64);
        toX = f.real("toX", toX, 32, 64);
        toZ = f.real("toZ", toZ, 32, 64);
        target = f.entity("target", target);
    }
}
