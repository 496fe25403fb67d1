package dev.hindsight.replay;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.event.Shot;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A ray, what a blast did to one hero, or a death by the level, for the shot inspector. The target is the entity hit, or for a miss, the enemy hero nearest to the
 * ray. Both poses are null if there is none.
 */
public final class ShotReport {
    public enum Kind {
        RAY,
        /** The ray of a turret or a robot. */
        MACHINE,
        /** A direct hit. The line is the projectile's flight. */
        PROJECTILE,
        /** The line runs from the centre of a blast, a landing or a shove. */
        BLAST,
        /** A fall or a hazard. The shooter is the victim. */
        LEVEL
    }

    public Kind kind = Kind.RAY;
    public int tick;
    public int shooter;
    public String ability = "";
    public Shot.Surface surface = Shot.Surface.NOTHING;
    public final Vector3d origin = new Vector3d();
    public final Vector3d end = new Vector3d();
    public double rewindMs;

    public int target = Ids.NONE;
    /** Where the shooter saw the target. */
    public @Nullable Pose seen;
    /** Where the server had it when the shot ran. */
    public @Nullable Pose actual;
}
