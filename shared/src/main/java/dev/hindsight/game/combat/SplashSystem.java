package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Systems.eachNew;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.rewind.Scratch;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;

/** Queues what this tick's blasts do. The direct hit and the splash are both judged at the owner's view. */
public final class SplashSystem {
    public static final GameSystem SYSTEM = eachNew(Blast.TYPE, Event.TYPE, SplashSystem::update);

    private SplashSystem() {}

    private static void update(World world, int entity, Blast blast, Event event) {
        if (!(Kits.effect(world, event.ability) instanceof Exploding effect)) {
            return;
        }
        int seat = Ids.seatOf(entity);
        try (Scratch scratch = Scratch.borrow(world)) {
            scratch.view.lookBack(world.tick(), blast.depthSteps);
            for (int target = world.first(Health.TYPE); target != Ids.NONE; target = world.next(Health.TYPE, target)) {
                if (affects(world, seat, effect, target)
                        && Rewind.poseSeenBy(world, seat, target, scratch.view, scratch.pose)
                        && scratch.pose.tangible
                        && (effect.aheadMetres() == 0 || isInFront(world, seat, scratch.pose))) {
                    apply(world, seat, event.ability, effect, blast, target, scratch);
                }
            }
        }
    }

    private static boolean affects(World world, int seat, Exploding effect, int target) {
        boolean ally = Teams.sideOf(world, target) == Teams.sideOf(world, Ids.avatar(seat));
        if (effect.explosion().damage() < 0) {
            return ally && Ids.isAvatar(target);
        }
        return !ally || (target == Ids.avatar(seat) && effect.selfDamageShare() > 0);
    }

    private static boolean isInFront(World world, int seat, Pose target) {
        Pose owner = world.get(Ids.avatar(seat), Pose.TYPE);
        return (owner.x - target.x) * Angles.sin(owner.yaw) + (owner.z - target.z) * Angles.cos(owner.yaw) >= 0;
    }

    private static void apply(
            World world, int seat, int ability, Exploding effect, Blast blast, int target, Scratch scratch) {
        Pose pose = scratch.pose;
        double middleY = pose.y + (world.get(target, Shape.TYPE).height - Poses.crouchMetres(pose)) / 2;
        boolean direct = target == blast.target;
        double distance = Numbers.length(pose.x - blast.x, middleY - blast.y, pose.z - blast.z);
        double strength = direct ? 1 : effect.explosion().strengthAt(distance);
        if (strength == 0 || (!direct && isSheltered(world, seat, blast, target, middleY, scratch))) {
            return;
        }

        boolean self = target == Ids.avatar(seat) && effect.explosion().damage() > 0;
        double splash = effect.explosion().damage() * strength * (self ? effect.selfDamageShare() : 1);
        HealthChange change = HealthChanges.damage(
                world, target, Numbers.round(splash) + (direct ? effect.directDamage(blast.head) : 0));
        change.seat = seat;
        change.ability = ability;
        change.spell = effect.explosion().spell();
        change.chill = change.spell.chill();
        change.seenTick = self ? world.tick() : scratch.view.fromTick;
        change.head = direct && blast.head && effect.directDamage(true) != effect.directDamage(false);
        // The owner's own push is predicted, so the projectile has already given it.
        if (!self) {
            // Measured from behind the owner, or a target nearer than the blast would fly over their shoulder.
            int yaw = effect.aheadMetres() == 0 ? 0 : world.get(Ids.avatar(seat), Pose.TYPE).yaw;
            double x = pose.x - Angles.sin(yaw) * 2 * effect.aheadMetres();
            double z = pose.z - Angles.cos(yaw) * 2 * effect.aheadMetres();
            Blasts.push(blast, x, middleY, z, effect.explosion().push() * strength, change.push);
        }
    }

    private static boolean isSheltered(
            World world, int seat, Blast blast, int target, double middleY, Scratch scratch) {
        ShotRay ray = scratch.ray;
        ray.start(seat, Teams.sideOf(world, Ids.avatar(seat)), ShotRay.Seeks.COVER, 0, 0);
        ray.origin.set(blast.x, blast.y, blast.z);
        ray.reachTo(scratch.pose.x, middleY, scratch.pose.z);
        Traces.asSeen(world, ray, scratch.view);
        return ray.hitLevel || (ray.entity != Ids.NONE && ray.entity != target);
    }
}
