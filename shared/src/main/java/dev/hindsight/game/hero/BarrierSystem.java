package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;

/** Keeps a raised barrier in front of its hero, after the hero has moved. */
public final class BarrierSystem {
    public static final GameSystem SYSTEM = each(Barrier.TYPE, Origin.TYPE, Pose.TYPE, BarrierSystem::update);

    private static final double AHEAD_METRES = 1.3;

    private BarrierSystem() {}

    private static void update(World world, int entity, Barrier barrier, Origin origin, Pose pose) {
        int hero = Ids.avatar(Ids.seatOf(entity));
        pose.tangible = barrier.brokenUntil == 0 && Kits.isHolding(world, world.get(hero, Kit.TYPE), origin.ability);
        if (pose.tangible) {
            Pose owner = world.get(hero, Pose.TYPE);

            pose.yaw = owner.yaw;
            Poses.place(
                    pose,
                    owner.x - Angles.sin(owner.yaw) * AHEAD_METRES,
                    owner.y,
                    owner.z - Angles.cos(owner.yaw) * AHEAD_METRES);
        }
    }
}
