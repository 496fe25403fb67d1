package dev.hindsight.game.movement;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.level.Zone;
import dev.hindsight.level.geometry.Spot;
import java.util.List;

/** Teleports, throws and floats whatever walks into one of the level's zones. */
public final class ZoneSystem {
    public static final GameSystem SYSTEM = each(Motion.TYPE, Pose.TYPE, ZoneSystem::update);

    private ZoneSystem() {}

    private static void update(World world, int entity, Motion motion, Pose pose) {
        motion.swimming = false;
        List<Zone> zones = Stages.level(world).zones();
        for (int index = 0; index < zones.size() && pose.tangible; index++) {
            Zone zone = zones.get(index);
            if (!Sweeps.touches(world, zone, motion, Gait.height(pose))) {
                continue;
            }
            switch (zone.kind()) {
                case TELEPORT -> {
                    teleport(world, entity, motion, pose, zone);
                    return;
                }
                case PUSH ->
                    Motions.launch(
                            motion,
                            zone.target().x(),
                            zone.target().y(),
                            zone.target().z());
                case WATER, SLIME, LAVA -> motion.swimming = true;
                default -> {}
            }
        }
    }

    private static void teleport(World world, int entity, Motion motion, Pose pose, Zone zone) {
        Spot exit = zone.target();
        Motions.teleport(world, motion, pose, exit.x(), exit.y(), exit.z());
        Motions.launch(motion, -Angles.sin(zone.yaw()) * Gait.RUN_SPEED, 0, -Angles.cos(zone.yaw()) * Gait.RUN_SPEED);
        pose.yaw = zone.yaw();
        Eye eye = world.find(entity, Eye.TYPE);
        if (eye != null) {
            eye.turnTick = world.tick();
            eye.turnYaw = zone.yaw();
        }
    }
}
