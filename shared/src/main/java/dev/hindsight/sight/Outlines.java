package dev.hindsight.sight;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.hero.Sentry;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.level.Daylight;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The boxes that hold all that can be seen of an entity in the next few ticks. All of a room's viewers share them. */
final class Outlines {
    /** A hero's weapon sticks out this far. */
    private static final double WEAPON_METRES = 0.95;

    private static final double HERO_HALF_WIDTH = 0.6;

    private static final double HERO_HEIGHT = 2;

    /** For what has no shape, such as a rocket or a health pack. */
    private static final double SMALL_METRES = 0.5;

    private static final double MAX_SHADOW_METRES = 12;

    static final class Outline {
        final Box body = new Box();
        final Box shadow = new Box();
        boolean hasShadow;
        private int tick = Frame.NO_TICK;
        private final Pose pose = new Pose();
        private final RecentBlocks roofs = new RecentBlocks();
    }

    private final int aheadTicks;
    private final Geometry level;
    private final Daylight daylight;
    private final Occluders occluders;
    private final Confinement confinement;
    private final @Nullable Outline[] outlines = new Outline[Ids.FIRST_LOCAL];
    private final Occlusion occlusion;
    private final Vector3d point = new Vector3d();
    private final Trace trace = new Trace();
    private final Vector3d velocity = new Vector3d();

    Outlines(Level level, Occluders occluders, Occlusion occlusion, Confinement confinement, int aheadTicks) {
        this.occlusion = occlusion;
        this.aheadTicks = aheadTicks;
        this.occluders = occluders;
        this.level = level.geometry();
        daylight = level.daylight();
        this.confinement = confinement;
    }

    Outline of(World world, int entity, Pose pose) {
        Outline outline = outlines[entity];
        if (outline == null) {
            outline = new Outline();
            outlines[entity] = outline;
        }
        if (outline.tick != world.tick() && !hasStoodStill(world, entity, pose, outline)) {
            outline.tick = world.tick();
            Poses.copy(pose, outline.pose);
            measure(world, entity, pose, outline);
        }
        return outline;
    }

    /** Such as a health pack or a turret. A hero may be about to move, or have changed. */
    private static boolean hasStoodStill(World world, int entity, Pose pose, Outline outline) {
        return outline.tick != Frame.NO_TICK
                && !Ids.isAvatar(entity)
                && !world.has(entity, Solid.TYPE)
                && pose.epochTick == outline.pose.epochTick
                && Poses.distance(pose, outline.pose) == 0;
    }

    private void measure(World world, int entity, Pose pose, Outline outline) {
        Shape shape = world.find(entity, Shape.TYPE);
        boolean hero = Ids.isAvatar(entity);
        double halfWidth = hero
                ? HERO_HALF_WIDTH
                : shape == null ? SMALL_METRES : Numbers.length(shape.halfWidth, shape.halfDepth) + 0.2;

        double height = hero ? HERO_HEIGHT : shape == null ? 2 * SMALL_METRES : shape.height + 0.2;
        velocityOf(world, entity, pose).mul(aheadTicks * Ticks.SECONDS);
        // The round shadow under a hero in the air lies on the floor.
        boolean inAir = hero && !occluders.isSolid(pose.x, pose.y - occluders.cell / 2, pose.z);
        double below =
                inAir ? clearFor(pose.x, pose.y + 0.1, pose.z, 0, -1, 0) - 0.1 : shape == null ? SMALL_METRES : 0;
        // A wall of ice rises out of the floor, and is taken as it will stand.
        Solid solid = world.find(entity, Solid.TYPE);
        double base = (solid != null && solid.route == Solid.Route.RISING) ? solid.start : pose.y;
        outline.body.around(pose.x, base, pose.z, halfWidth, below, height).sweep(velocity.x, velocity.y, velocity.z);
        if (hero) {
            outline.body.include(
                    pose.x - Angles.sin(pose.yaw) * WEAPON_METRES + velocity.x,
                    pose.y,
                    pose.y,
                    pose.z - Angles.cos(pose.yaw) * WEAPON_METRES + velocity.z);
        }
        // Only a barrier or a wall can really stick through the level.
        if (shape == null || world.has(entity, Sentry.TYPE) || hero) {
            confinement.confine(outline.body, pose.x, pose.y + (shape == null ? 0 : shape.height / 2), pose.z);
        }

        double top = base + (hero ? Gait.HEIGHT - 0.2 : height);
        outline.hasShadow = shape != null && isSunlit(pose.x, top, pose.z, outline.roofs);
        if (outline.hasShadow) {
            double far = clearFor(pose.x, top, pose.z, -daylight.sunX, -daylight.sunY, -daylight.sunZ);
            double near = Numbers.max(far - (top - base) / daylight.sunY, 0);
            double along = far - near;
            outline.shadow
                    .around(
                            pose.x - daylight.sunX * far,
                            top - daylight.sunY * far,
                            pose.z - daylight.sunZ * far,
                            hero ? 0.5 : halfWidth,
                            0,
                            0.3)
                    .sweep(daylight.sunX * along, 0, daylight.sunZ * along);
            outline.shadow.sweep(velocity.x, 0, velocity.z);
            double lit = Numbers.max(far - 0.3, 0);
            confinement.confine(
                    outline.shadow,
                    pose.x - daylight.sunX * lit,
                    top - daylight.sunY * lit,
                    pose.z - daylight.sunZ * lit);
        }
    }

    private Vector3d velocityOf(World world, int entity, Pose pose) {
        Motion motion = world.find(entity, Motion.TYPE);
        Origin origin = world.find(entity, Origin.TYPE);
        Effect effect = origin == null ? null : Kits.effect(world, origin.ability);
        if (motion != null) {
            return velocity.set(motion.vx, motion.vy, motion.vz);
        }
        return Angles.direction(pose.yaw, pose.pitch, velocity).mul(effect == null ? 0 : effect.travelSpeed());
    }

    private boolean isSunlit(double x, double y, double z, RecentBlocks roofs) {
        return occlusion.isClear(
                point.set(x, y, z),
                x + daylight.sunX * MAX_SHADOW_METRES,
                y + daylight.sunY * MAX_SHADOW_METRES,
                z + daylight.sunZ * MAX_SHADOW_METRES,
                roofs);
    }

    private double clearFor(double x, double y, double z, double dx, double dy, double dz) {
        trace.reset();
        level.ray(x, y, z, dx * MAX_SHADOW_METRES, dy * MAX_SHADOW_METRES, dz * MAX_SHADOW_METRES, trace);
        return trace.fraction * MAX_SHADOW_METRES;
    }
}
