package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.movement.Sliding;

/** Carries out a {@link Blink}, up stairs and slopes but not through walls. */
public final class BlinkSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Blink.class, BlinkSystem::use);

    private static final int STRIDES = 14;

    private BlinkSystem() {}

    private static void use(World world, int hero, Blink blink, int ability, Input input) {
        Motion motion = world.get(hero, Motion.TYPE);
        Pose pose = world.get(hero, Pose.TYPE);
        int heading = input.yaw + Angles.atan2(-input.strafe, input.forward);
        double speed = blink.metres() / STRIDES / Ticks.SECONDS;
        double vx = motion.vx;
        double vz = motion.vz;
        for (int stride = 0; stride < STRIDES; stride++) {
            Motions.launch(motion, -Angles.sin(heading) * speed, 0, -Angles.cos(heading) * speed);
            Sliding.slideOrStep(world, motion, Gait.height(pose), Gait.STEP_HEIGHT);
        }
        Motions.launch(motion, vx, 0, vz);
        Motions.teleport(world, motion, pose, motion.x, motion.y, motion.z);
        world.get(hero, Status.TYPE).escapeTick = world.tick();
    }
}
