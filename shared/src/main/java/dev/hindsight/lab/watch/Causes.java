package dev.hindsight.lab.watch;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.combat.Spawned;
import org.jspecify.annotations.Nullable;

/** Names the cause of a disagreement, from what both sides logged. With no evidence for any, it is unexplained. */
final class Causes {

    /** A weapon that is put out of step stays so until the snapshot that corrects it has come. */
    private static final int OUT_OF_STEP_TICKS = seconds(2);

    final ShooterLog server = new ShooterLog();
    final ShooterLog clients = new ShooterLog();

    private final int[] lateTicks = new int[Ids.SEATS * ShooterLog.TICKS];

    private final int[] extrapolatedTicks = new int[Ids.SEATS * ShooterLog.TICKS];

    /** A frame that the client drew during this tick of its own ran past its newest snapshot. */
    void noteExtrapolated(int seat, int tick) {
        // At 30 Hz, a frame serves the inputs of up to three ticks.
        for (int served = tick + 1; served <= tick + 3; served++) {
            extrapolatedTicks[ShooterLog.slotOf(seat, served)] = served;
        }
    }

    /** The server guessed that tick's input, or ran an earlier one's presses on it. */
    void noteLate(int seat, int tick) {
        lateTicks[ShooterLog.slotOf(seat, tick)] = tick;
    }

    /** For a ray that only one side fired. */
    Cause ofLone(FiredRay ray) {
        Cause direct = differenceAt(ray.seat(), ray.tick());
        return direct != null ? direct : ofWeapon(ray.seat(), ray.tick());
    }

    Cause ofPair(FiredRay predicted, FiredRay judged) {
        int seat = judged.seat();
        if (judged.tick() != predicted.tick() || isLate(seat, judged.tick())) {
            return Cause.LATE;
        } else if (wasRespawned(seat, judged.tick())) {
            return Cause.RESPAWNED;
        } else if (predicted.beyondCap()) {
            return Cause.BEYOND_CAP;
        } else if (extrapolatedTicks[ShooterLog.slotOf(seat, judged.tick())] == judged.tick()) {
            return Cause.EXTRAPOLATED;
        } else if (predicted.origin().distance(judged.origin()) > 0) {
            return Cause.DISPLACED;
        } else if (predicted.depthSteps() != judged.depthSteps()) {
            return Cause.VIEW_MOVED;
        } else if (predicted.yaw() != judged.yaw() || predicted.pitch() != judged.pitch()) {
            return ofWeapon(seat, judged.tick());
        } else if (predicted.target() == Ids.avatar(seat) + Spawned.WALL
                || judged.target() == Ids.avatar(seat) + Spawned.WALL) {
            return Cause.OWN_WALL;
        }
        return judged.target() != Ids.NONE && !predicted.drawn().has(judged.target())
                ? Cause.HIDDEN
                : Cause.UNEXPLAINED;
    }

    /** If the two sides' weapons differ, the cause is the last thing before that made them differ. */
    private Cause ofWeapon(int seat, int tick) {
        ShooterLog.State real = server.before(seat, tick);
        ShooterLog.State predicted = clients.before(seat, tick);
        for (int earlier = tick;
                real != null
                        && predicted != null
                        && real.weapon() != predicted.weapon()
                        && earlier > tick - OUT_OF_STEP_TICKS;
                earlier--) {
            Cause cause = differenceAt(seat, earlier);
            if (cause != null) {
                return cause;
            }
        }
        return Cause.UNEXPLAINED;
    }

    private @Nullable Cause differenceAt(int seat, int tick) {
        ShooterLog.State real = server.before(seat, tick);
        ShooterLog.State predicted = clients.before(seat, tick);
        if (real != null && predicted != null && real.dead() != predicted.dead()) {
            return Cause.DEAD;
        }
        if (real != null && predicted != null && real.stunned() != predicted.stunned()) {
            return Cause.STUNNED;
        }
        return isLate(seat, tick) ? Cause.LATE : wasRespawned(seat, tick) ? Cause.RESPAWNED : null;
    }

    private boolean wasRespawned(int seat, int tick) {
        ShooterLog.State real = server.before(seat, tick);
        ShooterLog.State predicted = clients.before(seat, tick);
        return real != null && predicted != null && real.spawnTick() != predicted.spawnTick();
    }

    private boolean isLate(int seat, int tick) {
        return lateTicks[ShooterLog.slotOf(seat, tick)] == tick;
    }
}
