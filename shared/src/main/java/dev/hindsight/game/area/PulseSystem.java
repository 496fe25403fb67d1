package dev.hindsight.game.area;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.combat.Blasts;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.rewind.Scratch;
import org.joml.Vector3d;

/** Sets off the pulses of each {@link Area}. */
public final class PulseSystem {
    public static final GameSystem SYSTEM = each(Origin.TYPE, Pose.TYPE, PulseSystem::update);

    private static final double HEIGHT_METRES = 1;

    private PulseSystem() {}

    private static void update(World world, int entity, Origin origin, Pose pose) {
        if (!(Kits.effect(world, origin.ability) instanceof Area area)) {
            return;
        }
        int ticks = world.tick() - pose.epochTick - area.delayTicks();
        if (ticks >= 0 && ticks % area.pulseTicks() == 0) {
            try (Scratch scratch = Scratch.borrow(world)) {
                Vector3d at = scratch.point.set(pose.x, pose.y + HEIGHT_METRES, pose.z);
                Blasts.emitUnpredicted(world, Ids.seatOf(entity), origin.ability, at);
            }
        }
    }
}
