package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.pose.Pose;

/** Sent in place of a hidden shooter's shot: the part of it that passes through a player's sight. */
public final class Tracer implements Component {
    public static final ComponentType<Tracer> TYPE = ComponentType.of("Tracer", Tracer::new);

    public double fromX;
    public double fromY;
    public double fromZ;
    public double toX;
    public double toY;
    public double toZ;

    /** It ends on the level. */
    public boolean strikes;

    @Override
    public void fields(Fields f) {
        fromX = f.real("fromX", fromX, 32, Pose.LIMIT_METRES);
        fromY = f.real("fromY", fromY, 32, Pose.LIMIT_METRES);
        fromZ = f.real("fromZ", fromZ, 32, Pose.LIMIT_METRES);
        toX = f.real("toX", toX, 32, Pose.LIMIT_METRES);
        toY = f.real("toY", toY, 32, Pose.LIMIT_METRES);
        toZ = f.real("toZ", toZ, 32, Pose.LIMIT_METRES);
        strikes = f.flag("strikes", strikes);
    }
}
