package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Trace;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/** Tests a ray against the level or against one posed shape, and shortens it if that is the nearest hit so far. */
public final class Traces {
    private Traces() {}

    /** Traces the level, and all that moves as a player saw it. */
    public static void asSeen(World world, ShotRay ray, View view) {
        againstLevel(world, ray);
        Rewind.trace(world, ray, view);
    }

    public static void againstLevel(World world, ShotRay ray) {
        ray.hitLevel = shortenAt(Stages.level(world).geometry(), ray, 0, 0, 0);
    }

    /** Traces entities as a world has them now, with no history. */
    public static void againstPresent(World world, ShotRay ray, int from, int end) {
        for (int id = world.next(Shape.TYPE, from - 1); id != Ids.NONE && id < end; id = world.next(Shape.TYPE, id)) {
            Pose pose = world.find(id, Pose.TYPE);
            if (pose != null) {
                againstShape(world, ray, id, pose, world.get(id, Shape.TYPE), Teams.sideOf(world, id));
            }
        }
    }

    static void againstShape(World world, ShotRay ray, int entity, Pose pose, Shape shape, int side) {
        if (!pose.tangible || !stopsAt(ray, entity, shape, side)) {
            return;
        }
        Geometry model = Stages.model(world, shape);
        if (model != null ? shortenAt(model, ray, pose.x, pose.y, pose.z) : shortenAtBox(ray, pose, shape)) {
            take(ray, entity, false);
        }
        if (shape.headRadius > 0 && shortenAtHead(ray, pose, shape)) {
            take(ray, entity, true);
        }
    }

    private static boolean stopsAt(ShotRay ray, int entity, Shape shape, int side) {
        if (side == Team.NONE) {
            return true;
        }
        boolean hasHead = shape.headRadius > 0;
        return switch (ray.seeks) {
            case ENEMIES -> side != ray.side;
            case ALLIED_HEROES -> side == ray.side && hasHead && entity != Ids.avatar(ray.seat);
            case COVER -> side != ray.side && !hasHead;
        };
    }

    private static void take(ShotRay ray, int entity, boolean head) {
        ray.hitLevel = false;
        ray.entity = entity;
        ray.head = head;
    }

    private static boolean shortenAt(Geometry geometry, ShotRay ray, double x, double y, double z) {
        Trace trace = ray.levelTrace;
        Vector3d from = ray.origin;
        Vector3d along = ray.direction;
        trace.reset();
        geometry.ray(
                from.x - x,
                from.y - y,
                from.z - z,
                along.x * ray.distance,
                along.y * ray.distance,
                along.z * ray.distance,
                trace);
        ray.distance *= trace.fraction;
        return trace.fraction < 1;
    }

    private static boolean shortenAtBox(ShotRay ray, Pose pose, Shape shape) {
        double sin = Angles.sin(pose.yaw);
        double cos = Angles.cos(pose.yaw);
        double x = ray.origin.x - pose.x;
        double z = ray.origin.z - pose.z;
        Vector3d along = ray.direction;
        double margin = shape.headRadius > 0 ? ray.radius : 0;
        double width = shape.halfWidth + margin;
        double depth = shape.halfDepth + margin;
        boolean meets = Intersectiond.intersectRayAab(
                cos * x - sin * z,
                ray.origin.y - pose.y,
                sin * x + cos * z,
                cos * along.x - sin * along.z,
                along.y,
                sin * along.x + cos * along.z,
                -width,
                0,
                -depth,
                width,
                shape.height - Poses.crouchMetres(pose),
                depth,
                ray.span);
        return meets && ray.shortenTo(ray.span.x);
    }

    private static boolean shortenAtHead(ShotRay ray, Pose pose, Shape shape) {
        Vector3d from = ray.origin;
        Vector3d along = ray.direction;
        double y = pose.y + shape.headHeight - Poses.crouchMetres(pose);
        double radius = shape.headRadius + ray.radius / 2;
        boolean meets = Intersectiond.intersectRaySphere(
                from.x, from.y, from.z, along.x, along.y, along.z, pose.x, y, pose.z, radius * radius, ray.span);
        return meets && ray.shortenTo(ray.span.x);
    }
}
