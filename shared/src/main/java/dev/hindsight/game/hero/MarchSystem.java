package dev.hindsight.game.hero;

import static dev.hindsight.ecs.Systems.each;

import dev.hindsight.ecs.GameSystem;
import dev.hindsight.ecs.World;
import dev.hindsight.game.body.Pose;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.math.Angles;

/** Walks a summon the way that it faces. Nothing else steers it, so its owner can predict it. */
public final class MarchSystem {
    public static final GameSystem SYSTEM = each(Origin.TYPE, Motion.TYPE, Pose.TYPE, MarchSystem::update);

    private MarchSystem() {}

    private static void update(World world, int entity, Origin origin, Motion motion, Pose pose) {
        if (Kits.effect(world, origin.ability) instanceof Summon summon) {
            motion.vx = -Angles.sin(pose.yaw) * summon.walkSpeed();
            motion.vz = -Angles.cos(pose.yaw) * summon.walkSpeed();
        }
    }
}
