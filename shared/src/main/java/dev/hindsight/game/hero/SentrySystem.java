package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.combat.Shots;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.game.rewind.Scratch;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Aims and fires turrets and robots. They have no latency, so they shoot at the present. */
public final class SentrySystem {
    public static final GameSystem SYSTEM = each(Sentry.TYPE, Origin.TYPE, Pose.TYPE, Shape.TYPE, SentrySystem::update);

    private static final double CHEST_HEIGHT = 0.8;

    private SentrySystem() {}

    private static void update(World world, int entity, Sentry sentry, Origin origin, Pose pose, Shape shape) {
        if (world.tick() < sentry.readyTick || !(Kits.effect(world, origin.ability) instanceof Summon summon)) {
            return;
        }
        sentry.readyTick = world.tick() + summon.shotTicks();
        try (Scratch scratch = Scratch.borrow(world)) {

            scratch.view.setPresent(world.tick());
            Vector3d gun = scratch.point.set(pose.x, pose.y + shape.height * Sentry.GUN_HEIGHT, pose.z);
            Pose target = nearestInSight(world, entity, gun, summon.sightMetres());
            if (target != null) {
                double dx = target.x - gun.x;
                double dz = target.z - gun.z;
                sentry.aimYaw = Angles.yawOf(dx, dz);
                sentry.aimPitch = Angles.pitchOf(dx, target.y + CHEST_HEIGHT - gun.y, dz);
                int event = Events.emitUnpredicted(world, Ids.seatOf(entity), origin.ability);
                Shots.fire(world, event, summon.gun(), gun, sentry.aimYaw, sentry.aimPitch, scratch.view).bySummon =
                        true;
            }
        }
    }

    private static @Nullable Pose nearestInSight(World world, int entity, Vector3d gun, double sightMetres) {
        Pose nearest = null;
        double least = sightMetres;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int hero = Ids.avatar(seat);
            if (!Statuses.isAlive(world, hero) || Teams.sideOf(world, hero) == Teams.sideOf(world, entity)) {
                continue;
            }
            Pose pose = world.get(hero, Pose.TYPE);
            double dx = pose.x - gun.x;
            double dy = pose.y + CHEST_HEIGHT - gun.y;
            double dz = pose.z - gun.z;
            double distance = Numbers.length(dx, dy, dz);
            if (distance < least && Sweeps.levelRay(world, gun.x, gun.y, gun.z, dx, dy, dz).fraction == 1) {
                nearest = pose;
                least = distance;
            }
        }
        return nearest;
    }
}
