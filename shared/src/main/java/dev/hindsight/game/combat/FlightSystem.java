package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.game.rewind.Scratch;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import org.joml.Vector3d;

/** Moves each projectile a tick along its path, through the world as its owner sees it. */
public final class FlightSystem {
    public static final GameSystem SYSTEM = each(Flight.TYPE, Origin.TYPE, Pose.TYPE, FlightSystem::update);

    private static final double RADIUS = 0.12;
    /** Keeps a blast out of the surface that set it off. */
    private static final double BACK_OFF_METRES = 0.1;

    /** The shares of its speed, into a surface and along it, that a projectile keeps when it bounces. */
    private static final double REBOUND = 0.5;

    private static final double GRIP = 0.6;

    /** More than rounding can take away, however flat the angle of a bounce. */
    private static final double CLEARANCE_METRES = 0.03;

    private FlightSystem() {}

    private static void update(World world, int entity, Flight flight, Origin origin, Pose pose) {
        if (!(Kits.effect(world, origin.ability) instanceof Launch launch)) {
            return;
        }
        int seat = Ids.seatOf(entity);

        try (Scratch scratch = Scratch.borrow(world)) {

            ShotRay ray = scratch.ray;
            ShotRay.Seeks seeks = launch.heals() ? ShotRay.Seeks.ALLIED_HEROES : ShotRay.Seeks.ENEMIES;
            ray.start(seat, Teams.sideOf(world, Ids.avatar(seat)), seeks, flight.speed * Ticks.SECONDS, RADIUS);
            aim(ray, flight, launch.gravity(), world.tick() - flight.startTick);
            double stride = ray.distance;
            scratch.view.lookBack(world.tick(), flight.depthSteps);
            Traces.asSeen(world, ray, scratch.view);
            Poses.place(pose, ray.endX(), ray.endY(), ray.endZ());

            if (ray.hitLevel && flight.bounces < launch.bounces()) {
                bounce(world, flight, pose, ray, stride);
            } else if (ray.hitLevel || ray.entity != Ids.NONE) {
                // Just after a bounce, what lies behind it is the surface that it left.
                double along = ray.distance
                        - (flight.bounces > 0 ? Numbers.min(BACK_OFF_METRES, ray.distance) : BACK_OFF_METRES);
                Vector3d at = ray.origin.fma(along, ray.direction);
                Blast blast = Blasts.emit(world, seat, origin.ability, flight.inputTick, at, flight.depthSteps);
                blast.target = ray.entity;
                blast.head = ray.head;
                pushOwner(world, Ids.avatar(seat), launch.explosion(), blast, at);
                world.destroy(entity);
            }
        }
    }

    /** Lays the ray along one tick of the path. */
    private static void aim(ShotRay ray, Flight flight, double gravity, int ticks) {
        Angles.direction(flight.yaw, flight.pitch, ray.direction);
        ray.origin.set(flight.startX, flight.startY, flight.startZ).fma(ray.distance * ticks, ray.direction);
        if (gravity != 0) {
            double fallPerTick = gravity * Ticks.SECONDS * Ticks.SECONDS;
            ray.origin.y -= fallPerTick * ticks * ticks / 2;
            ray.direction.mul(ray.distance).sub(0, fallPerTick * (ticks + 0.5), 0);
            ray.distance = Numbers.max(ray.direction.length(), 1e-6);
            ray.direction.div(ray.distance);
        }
    }

    /** Starts a new path, just off the surface that the ray met. */
    private static void bounce(World world, Flight flight, Pose pose, ShotRay ray, double stride) {
        Vector3d from = ray.origin;
        Vector3d step = ray.direction.mul(stride);
        Vector3d normal = Sweeps.levelRay(world, from.x, from.y, from.z, step.x, step.y, step.z).normal;
        from.fma(Numbers.max(ray.distance - BACK_OFF_METRES, 0) / stride, step).fma(CLEARANCE_METRES, normal);
        double into = step.dot(normal);
        step.fma(-into, normal).mul(GRIP).fma(-into * REBOUND, normal);
        flight.startX = from.x;
        flight.startY = from.y;
        flight.startZ = from.z;
        flight.yaw = Angles.yawOf(step.x, step.z);
        flight.pitch = Angles.pitchOf(step.x, step.y, step.z);
        flight.speed = step.length() / Ticks.SECONDS;
        flight.startTick = world.tick() + 1;
        flight.bounces++;
        Poses.place(pose, from.x, from.y, from.z);
        pose.yaw = flight.yaw;
        pose.pitch = flight.pitch;
    }

    /** This is the rocket jump. It is here, and not with the splash, because a client must predict it. */
    private static void pushOwner(World world, int hero, Explosion explosion, Blast blast, Vector3d scratch) {
        Motion motion = world.find(hero, Motion.TYPE);
        if (motion == null || !Statuses.isAlive(world, hero)) {
            return;
        }
        double middleY = motion.y + Gait.HEIGHT / 2;
        double strength =
                explosion.strengthAt(Numbers.length(motion.x - blast.x, middleY - blast.y, motion.z - blast.z));
        if (strength > 0) {
            Vector3d push = Blasts.push(blast, motion.x, middleY, motion.z, explosion.push() * strength, scratch);
            Motions.push(motion, push.x, push.y, push.z);
        }
    }
}
