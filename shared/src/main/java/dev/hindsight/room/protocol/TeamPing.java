package dev.hindsight.room.protocol;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.wire.Bits;
import org.joml.Vector3d;

/**
 * A point that a player marks for their team, in eighths of a metre. It names no entity, so it cannot follow one, and
 * the room passes it on as it came, so it tells nothing that its sender did not know.
 *
 * @param enemy whether the sender saw an enemy there
 */
public record TeamPing(int x, int y, int z, boolean enemy) {
    static final TeamPing NOWHERE = new TeamPing(0, 0, 0, false);

    private static final double STEPS_PER_METRE = 8;

    /** Beyond the edge of the largest map. */
    private static final int MAX_STEPS = 8000;

    public static TeamPing at(double x, double y, double z, boolean enemy) {
        return new TeamPing(steps(x), steps(y), steps(z), enemy);
    }

    private static int steps(double metres) {
        return Numbers.clamp(Numbers.round(metres * STEPS_PER_METRE), -MAX_STEPS, MAX_STEPS);
    }

    /** In metres. */
    public Vector3d position(Vector3d out) {
        return out.set(x / STEPS_PER_METRE, y / STEPS_PER_METRE, z / STEPS_PER_METRE);
    }

    TeamPing code(Bits bits) {
        return new TeamPing(
                bits.ranged(x, -MAX_STEPS, MAX_STEPS),
                bits.ranged(y, -MAX_STEPS, MAX_STEPS),
                bits.ranged(z, -MAX_STEPS, MAX_STEPS),
                bits.flag(enemy));
    }
}
