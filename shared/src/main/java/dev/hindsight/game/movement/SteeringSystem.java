package dev.hindsight.game.movement;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;
import dev.hindsight.level.geometry.Geometry;

/** Turns a hero's input into aim, crouch and velocity. */
public final class SteeringSystem {
    public static final GameSystem SYSTEM =
            each(Command.TYPE, Motion.TYPE, Pose.TYPE, Status.TYPE, SteeringSystem::update);

    /** Full speed from rest in five ticks. */
    private static final double GROUND_ACCELERATION = 90;

    private static final double AIR_ACCELERATION = 18;
    private static final double CROUCHED_PACE = 0.5;
    private static final double SLOWED_PACE = 0.6;
    private static final double SWIM_SPEED = 4;

    private SteeringSystem() {}

    private static void update(World world, int entity, Command command, Motion motion, Pose pose, Status status) {
        if (!Statuses.canAct(status, world.tick())) {
            motion.vx = 0;
            motion.vz = 0;
            motion.vy = Numbers.min(motion.vy, 0);
            return;
        }
        Input input = command.current;
        pose.yaw = input.yaw;
        pose.pitch = input.pitch;
        crouch(world, motion, pose, (input.held & Buttons.CROUCH) != 0);
        double pace = (pose.crouch > 0 && motion.grounded ? CROUCHED_PACE : 1)
                * (status.burdened || world.tick() < status.slowedUntil ? SLOWED_PACE : 1)
                * (world.tick() < status.hastedUntil ? Gait.HASTED_PACE : 1);
        run(motion, input, Gait.RUN_SPEED * pace);
        if (motion.grounded && (command.presses.pressed & Buttons.JUMP) != 0) {
            Motions.launch(motion, motion.vx, Gait.JUMP_SPEED, motion.vz);
        } else if (motion.swimming && (input.held & Buttons.JUMP) != 0) {
            // Swimming at a bank gives a full jump, so that nobody is trapped in a pool.
            boolean atBank = Sweeps.sweep(world, motion, Gait.height(pose), motion.vx, 0, motion.vz).fraction < 0.1;
            Motions.launch(motion, motion.vx, atBank ? Gait.JUMP_SPEED : Numbers.max(motion.vy, SWIM_SPEED), motion.vz);
        }
    }

    private static void crouch(World world, Motion motion, Pose pose, boolean wanted) {
        if (wanted) {
            pose.crouch = Math.min(pose.crouch + 1, Pose.CROUCH_STEPS);
        } else if (pose.crouch > 0
                && Sweeps.isFree(
                        world,
                        motion.x,
                        motion.y,
                        motion.z,
                        Gait.height(pose) + Pose.METRES_PER_CROUCH_STEP + Geometry.SKIN)) {
            pose.crouch--;
        }
    }

    private static void run(Motion motion, Input input, double speed) {
        double scale = speed / Numbers.max(Numbers.length(input.forward, input.strafe), Input.AXIS);
        double sin = Angles.sin(input.yaw);
        double cos = Angles.cos(input.yaw);
        double wishX = (cos * input.strafe - sin * input.forward) * scale;
        double wishZ = (-sin * input.strafe - cos * input.forward) * scale;
        if (motion.grounded) {
            approach(motion, wishX, wishZ);
        } else if (input.forward != 0 || input.strafe != 0) {
            steerInAir(motion, wishX / speed, wishZ / speed, speed);
        }
    }

    private static void approach(Motion motion, double wishX, double wishZ) {
        double gap = Numbers.length(wishX - motion.vx, wishZ - motion.vz);
        double change = GROUND_ACCELERATION * Ticks.SECONDS;
        double share = gap <= change ? 1 : change / gap;
        motion.vx = Numbers.lerp(motion.vx, wishX, share);
        motion.vz = Numbers.lerp(motion.vz, wishZ, share);
    }

    /** In the air one can turn and brake, and keep the speed of a leap, but gain none beyond a run. */
    private static void steerInAir(Motion motion, double towardX, double towardZ, double runSpeed) {
        double limit = Numbers.max(Numbers.length(motion.vx, motion.vz), runSpeed);
        motion.vx += towardX * AIR_ACCELERATION * Ticks.SECONDS;
        motion.vz += towardZ * AIR_ACCELERATION * Ticks.SECONDS;
        double speed = Numbers.length(motion.vx, motion.vz);
        if (speed > limit) {
            motion.vx *= limit / speed;
            motion.vz *= limit / speed;
        }
    }
}
