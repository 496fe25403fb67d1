package dev.hindsight.room.client;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import dev.hindsight.level.geometry.Trace;
import dev.hindsight.room.protocol.TeamPing;
import org.joml.Vector3d;

/**
 * Chooses what a ping marks. A client also holds enemies who are about to come round a corner, so an enemy counts only
 * if a thin ray from the eye reaches them.
 */
public final class PingAim {
    private static final double RANGE_METRES = 200;

    /** An enemy this near the crosshair is taken to be meant. */
    private static final double LEAST_COSINE = Angles.cos(Angles.fromDegrees(3));

    private PingAim() {}

    /** Takes a picture through a player's own eyes. */
    public static TeamPing of(Picture picture) {
        World world = picture.world;
        ShotRay ray = new ShotRay();
        Vector3d aim = Angles.direction(picture.yaw, picture.pitch, new Vector3d());
        ray.origin.set(picture.eye);
        ray.direction.set(aim);
        trace(picture, ray);
        TeamPing ping = TeamPing.at(ray.endX(), ray.endY(), ray.endZ(), isEnemyHero(picture, ray.entity));
        double bestCosine = ping.enemy() ? 1 : LEAST_COSINE;
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            Pose pose = world.find(hero, Pose.TYPE);
            Shape shape = world.find(hero, Shape.TYPE);
            if (pose == null || shape == null || !isEnemyHero(picture, hero)) {
                continue;
            }
            // The head may show over cover that hides the chest.
            for (double height : new double[] {0.7 * shape.height, shape.headHeight}) {
                ray.reachTo(pose.x, pose.y + height - Poses.crouchMetres(pose), pose.z);
                double cosine = ray.direction.x * aim.x + ray.direction.y * aim.y + ray.direction.z * aim.z;
                if (cosine > bestCosine && trace(picture, ray) == hero) {
                    bestCosine = cosine;
                    ping = TeamPing.at(ray.endX(), ray.endY(), ray.endZ(), true);
                }
            }
        }
        return ping;
    }

    /** Returns the entity that the ray meets first, or NONE. */
    private static int trace(Picture picture, ShotRay ray) {
        ray.start(
                picture.seat,
                Teams.sideOf(picture.world, Ids.avatar(picture.seat)),
                ShotRay.Seeks.ENEMIES,
                RANGE_METRES,
                0);
        // Shots pass through a curtain that is not solid, but the eye does not.
        Trace curtain = new Trace();
        Vector3d along = ray.direction;
        Stages.level(picture.world)
                .decorGeometry()
                .ray(
                        ray.origin.x,
                        ray.origin.y,
                        ray.origin.z,
                        along.x * RANGE_METRES,
                        along.y * RANGE_METRES,
                        along.z * RANGE_METRES,
                        curtain);
        ray.distance *= curtain.fraction;
        Traces.againstLevel(picture.world, ray);
        Traces.againstPresent(picture.world, ray, 0, Ids.FIRST_LOCAL);
        return ray.entity;
    }

    private static boolean isEnemyHero(Picture picture, int entity) {
        return Ids.isAvatar(entity)
                && Teams.sideOf(picture.world, entity) != Teams.sideOf(picture.world, Ids.avatar(picture.seat));
    }
}
