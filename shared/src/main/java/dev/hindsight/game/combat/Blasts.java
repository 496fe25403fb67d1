package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.kit.Kits;
import org.joml.Vector3d;

/** Records a blast as an event. */
public final class Blasts {
    private Blasts() {}

    public static Blast emit(World world, int seat, int ability, int inputTick, Vector3d at, int depthSteps) {
        int ordinal = Kits.ordinal(world, ability, Kits.BLAST_ORDINAL);
        return fill(world.add(Events.emit(world, seat, ability, inputTick, ordinal), Blast.TYPE), at, depthSteps);
    }

    /** For what goes off by itself. It has no latency, so it is judged at the present. */
    public static Blast emitUnpredicted(World world, int seat, int ability, Vector3d at) {
        return fill(world.add(Events.emitUnpredicted(world, seat, ability), Blast.TYPE), at, View.STEPS);
    }

    private static Blast fill(Blast blast, Vector3d at, int depthSteps) {
        blast.x = at.x;
        blast.y = at.y;
        blast.z = at.z;
        blast.depthSteps = depthSteps;
        return blast;
    }

    /** A push away from a blast that always lifts a little, since the ground would soak up a level one. */
    public static Vector3d push(Blast blast, double x, double y, double z, double speed, Vector3d out) {
        double distance =
                Numbers.max(out.set(x - blast.x, y - blast.y, z - blast.z).length(), 0.01);
        out.mul(speed / distance);
        out.y = Numbers.max(out.y, Math.abs(speed) * 0.4);
        return out;
    }
}
