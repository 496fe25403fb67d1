package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.movement.Motion;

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
