package dev.hindsight.game.hero;

import static dev.hindsight.ecs.Systems.each;

import dev.hindsight.ecs.GameSystem;
import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.World;
import dev.hindsight.game.body.Pose;
import dev.hindsight.game.body.Poses;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.math.Angles;

/** Keeps a raised barrier in front of its hero, after the hero has moved. */
public final class BarrierSystem {
    public static final GameSystem SYSTEM = each(Barrier.TYPE, Origin.TYPE, Pose.TYPE, BarrierSystem::update);

    private static final double AHEAD_METRES = 1.3;

    private BarrierSystem() {}

    private static void update(World world, int entity, Barrier barrier, Origin origin, Pose pose) {
        int hero = Ids.hero(Ids.seatOf(entity));
        pose.tangible = barrier.brokenUntil == 0 && Kits.isHolding(world.get(hero, Kit.TYPE), origin.ability);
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
