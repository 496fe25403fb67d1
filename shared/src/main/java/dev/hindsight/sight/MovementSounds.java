package dev.hindsight.sight;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The step, jump, landing or reload that each hero makes on a tick. All who listen to one world share it. */
final class MovementSounds {
    private static final int STEP_TICKS = 21;
    private static final int HEAVY_HEALTH = 300;

    private final Noise.@Nullable Kind[] kinds = new Noise.Kind[Ids.SEATS];

    /** By seat, as they were a tick ago. */
    private final Pose[] poses = new Pose[Ids.SEATS];

    private final boolean[] inAir = new boolean[Ids.SEATS];
    private final boolean[] reloading = new boolean[Ids.SEATS];
    private int tick = Frame.NO_TICK;

    MovementSounds() {
        Arrays.setAll(poses, seat -> new Pose());
    }

    /** Null for silence. */
    Noise.@Nullable Kind of(World world, int seat) {
        if (tick != world.tick()) {
            tick = world.tick();
            for (int other = 0; other < Ids.SEATS; other++) {
                kinds[other] = null;
                if (Poses.isTangible(world, Ids.avatar(other))) {
                    Pose pose = world.get(Ids.avatar(other), Pose.TYPE);
                    kinds[other] = soundOf(world, other, pose);
                    Poses.copy(pose, poses[other]);
                }
            }
        }
        return kinds[seat];
    }

    private Noise.@Nullable Kind soundOf(World world, int other, Pose pose) {
        Kit kit = world.get(Ids.avatar(other), Kit.TYPE);
        // A reel has no motion, so there a hero never leaves the ground.
        Motion motion = world.find(Ids.avatar(other), Motion.TYPE);
        boolean wasInAir = inAir[other];
        boolean wasReloading = reloading[other];
        inAir[other] = motion != null && !motion.grounded && (wasInAir || Math.abs(motion.vy) > Gait.JUMP_SPEED / 2);
        reloading[other] = kit.reloadEndTick != 0;
        double speed = motion != null
                ? Numbers.length(motion.vx, motion.vz)
                : Poses.distance(pose, poses[other]) / Ticks.SECONDS;
        if (inAir[other] != wasInAir) {
            return wasInAir ? Noise.Kind.LAND : Noise.Kind.JUMP;
        }
        if (reloading[other] && !wasReloading) {
            return Noise.Kind.RELOAD;
        }
        // The beat follows from the hero's epoch, since one that followed from the seat would say who it is.
        boolean steps = !wasInAir
                && pose.crouch < 2
                && speed > Gait.RUN_SPEED / 3
                && (world.tick() - pose.epochTick) % STEP_TICKS == STEP_TICKS - 1;
        return !steps ? null : Kits.hero(world, kit).health > HEAVY_HEALTH ? Noise.Kind.HEAVY_STEP : Noise.Kind.STEP;
    }
}
