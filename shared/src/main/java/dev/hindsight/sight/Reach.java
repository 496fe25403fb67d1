package dev.hindsight.sight;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.air.Grappling;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Mobility;
import dev.hindsight.game.kit.Ultimate;
import dev.hindsight.game.kit.Ultimates;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.level.Zone;
import dev.hindsight.level.geometry.Spot;
import java.util.List;
import org.joml.Vector3d;

/** Everywhere that a player's eye can get to before they hear from the server again. It never depends on their aim. */
final class Reach {
    /** The camera of a dead player, and of a kill cam with no killer, is at most this far from the body. */
    private static final double CHASE_METRES = 4;

    private static final double SPEED_TOLERANCE = 0.25;
    private static final int QUICK_PROOF_STEPS = 2;
    private static final int FULL_PROOF_STEPS = 32;
    private static final int MAX_PLACES = 6;
    private static final int BOXES_PER_PLACE = 1 + Walks.RINGS * Walks.SECTORS;

    /** The eye as it is now, at the first place. */
    final Vector3d eye = new Vector3d();

    private final Box aroundEye = new Box();
    private final Occlusion occlusion;
    private final Confinement confinement;

    /** For each place, the box of all of it and then those of its parts. */
    private final Box[] boxes = new Box[MAX_PLACES * BOXES_PER_PLACE];

    private final int[] parts = new int[MAX_PLACES];
    private final Walks walks;
    private int places;
    private boolean everywhere;

    /** The speeds, across and upward, that the places allow for. */
    private double allowedSpeed;

    private double allowedLift;

    Reach(Culling culling) {
        walks = new Walks(culling.occluders);
        occlusion = culling.occlusion;
        confinement = culling.confinement;
        for (int index = 0; index < boxes.length; index++) {
            boxes[index] = new Box();
        }
    }

    void clear() {
        places = 0;
        everywhere = false;
    }

    /** Whether a hero can now go faster than the places allow for: thrown, sped up, or with an ultimate just charged. */
    boolean isOutrunBy(World world, int hero) {
        Motion motion = world.find(hero, Motion.TYPE);
        Ultimate ultimate = world.find(hero, Ultimate.TYPE);
        if (motion == null) {
            return false;
        }
        return (ultimate != null && ultimate.fullTick == world.tick())
                || Numbers.max(Numbers.length(motion.vx, motion.vz), runSpeed(world, hero))
                        > allowedSpeed + SPEED_TOLERANCE
                || motion.vy > allowedLift + SPEED_TOLERANCE;
    }

    boolean isEmpty() {
        return places == 0;
    }

    /**
     * Where the eye is now, the target must be proved hidden, so whatever can be seen is sent. The rest of the reach, which
     * only has it sent in time, is searched.
     *
     * @param byParts whether to spend the time to test each part of a place, which hides more
     */
    boolean maySee(Box target, boolean byParts, RecentBlocks recent) {
        boolean proved = true;
        for (int place = 0; place < places; place++) {
            Box whole = boxes[place * BOXES_PER_PLACE];
            if (!occlusion.separates(whole, target, QUICK_PROOF_STEPS, recent)) {
                proved = false;
                if ((byParts && parts[place] > 0)
                        ? anyPartMaySee(place, target, recent)
                        : !occlusion.seemsToSeparate(whole, target, recent)) {
                    return true;
                }
            }
        }
        return everywhere || !(proved || occlusion.separates(aroundEye, target, FULL_PROOF_STEPS, recent));
    }

    private boolean anyPartMaySee(int place, Box target, RecentBlocks recent) {
        for (int tried = 0; tried < parts[place]; tried++) {
            int part = (recent.lastPart + tried) % parts[place];
            if (!occlusion.seemsToSeparate(boxes[place * BOXES_PER_PLACE + 1 + part], target, recent)) {
                recent.lastPart = part;
                return true;
            }
        }
        return false;
    }

    void addChaseCamera(Pose pose, int ticks) {
        double metres = CHASE_METRES + Gait.RUN_SPEED * ticks * Ticks.SECONDS;
        if (hasRoom(pose.x, pose.y + 1.1, pose.z)) {
            parts[places] = 0;
            confinement.confine(
                    boxes[places++ * BOXES_PER_PLACE].around(pose.x, pose.y + 1.1, pose.z, metres, metres, metres),
                    pose.x,
                    pose.y + 1.1,
                    pose.z);
        }
    }

    void addHero(World world, int hero, int ticks) {
        Pose pose = world.get(hero, Pose.TYPE);
        Motion motion = world.find(hero, Motion.TYPE);
        Kit kit = world.get(hero, Kit.TYPE);
        double speed = runSpeed(world, hero);
        double lift = Gait.JUMP_SPEED;
        double atOnce = 0;
        double pull = 0;
        List<Ability> abilities = Kits.hero(world, kit).abilities;
        for (int slot = 0; slot < abilities.size(); slot++) {
            if (mayUse(world, hero, kit, slot, ticks)) {
                Mobility mobility = abilities.get(slot).effect.mobility();
                speed = Numbers.max(speed, mobility.speed());
                lift = Numbers.max(lift, mobility.lift());
                atOnce += mobility.metres();
                pull = Numbers.max(pull, mobility.defiesGravity() ? mobility.lift() : 0);
            }
        }
        double fall = 0;
        if (motion != null) {
            Solid carrier = world.find(motion.carrier, Solid.TYPE);
            double carried = motion.carrier == Ids.NONE
                    ? 0
                    : Numbers.max(carrier == null ? 0 : carrier.speed, Gait.RUN_SPEED / 2);
            speed = Numbers.max(speed, Numbers.length(motion.vx, motion.vz)) + carried;
            lift = Numbers.max(lift, motion.vy) + carried;
            fall = Numbers.max(-motion.vy, 0) + carried;
        }
        allowedSpeed = speed;
        allowedLift = lift;
        double seconds = ticks * Ticks.SECONDS;
        double metres = atOnce + speed * seconds;
        double rise = Numbers.max(riseIn(seconds, lift), pull * seconds);
        fall = Numbers.max(fall, pull);
        double drop = (fall + Gait.GRAVITY * seconds / 2) * seconds + Numbers.min(speed * seconds, Gait.STEP_HEIGHT);

        add(pose.x, pose.y, pose.z, metres, drop, rise);
        aroundEye.sweep(0, -Poses.crouchMetres(pose), 0);
        addZones(world, pose, metres, rise, drop, seconds);
    }

    /** Whether an ability is under way, or can be within this many ticks. */
    private static boolean mayUse(World world, int hero, Kit kit, int slot, int ticks) {
        Grappling rope = world.find(hero, Grappling.TYPE);
        if (rope != null && rope.ability == Kits.abilityNumber(world, kit.hero, slot)) {
            return true;
        }
        return kit.readyTicks[slot] <= world.tick() + ticks
                && (!Kits.hero(world, kit).abilities.get(slot).isUltimate() || Ultimates.share(world, hero) == 1);
    }

    private static double runSpeed(World world, int hero) {
        return Gait.RUN_SPEED * (world.tick() < world.get(hero, Status.TYPE).hastedUntil ? Gait.HASTED_PACE : 1);
    }

    private static double riseIn(double seconds, double speed) {
        double rising = Numbers.min(seconds, speed / Gait.GRAVITY);
        return (speed - Gait.GRAVITY * rising / 2) * rising;
    }

    /** A teleporter or a jump pad within reach adds the places that it leads to. */
    private void addZones(World world, Pose pose, double metres, double rise, double drop, double seconds) {
        List<Zone> zones = Stages.level(world).zones();
        for (int index = 0; index < zones.size(); index++) {
            Zone zone = zones.get(index);
            Spot target = zone.target();
            if (!zone.bounds()
                    .meets(
                            pose.x,
                            pose.y + (Gait.HEIGHT + rise - drop) / 2,
                            pose.z,
                            metres + Gait.HALF_WIDTH,
                            (Gait.HEIGHT + rise + drop) / 2)) {
                continue;
            }
            if (zone.kind() == Zone.Kind.TELEPORT) {
                add(target.x(), target.y(), target.z(), metres, drop, rise);
            } else if (zone.kind() == Zone.Kind.PUSH) {
                add(
                        pose.x,
                        pose.y,
                        pose.z,
                        metres + Numbers.length(target.x(), target.z()) * seconds,
                        drop,
                        rise + riseIn(seconds, Numbers.max(target.y(), 0)));
            }
        }
    }

    private void add(double x, double feetY, double z, double metres, double drop, double rise) {
        if (!hasRoom(x, feetY + Gait.EYE_HEIGHT, z)) {
            return;
        }
        int at = places * BOXES_PER_PLACE;
        parts[places] = walks.explore(x, feetY, z, metres, rise, drop, boxes, at + 1);
        boxes[at].clear();
        for (int part = 1; part <= parts[places]; part++) {
            Box box = boxes[at + part];
            confinement.confineHeight(box, Numbers.max(box.max[1] - rise - 0.5, box.min[1]));
            boxes[at].include(box);
        }
        places++;
    }

    private boolean hasRoom(double x, double y, double z) {
        if (places == 0) {
            eye.set(x, y, z);
            aroundEye.around(x, y, z, 0.05, 0.05, 0.05);
        }
        everywhere |= places == MAX_PLACES;
        return !everywhere;
    }
}
