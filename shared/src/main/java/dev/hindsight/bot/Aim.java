package dev.hindsight.bot;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.area.Area;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.movement.Gait;
import org.joml.Vector3d;

/** A bot's hand: it turns at a limited rate, toward a point that it gets a little wrong. */
final class Aim {
    private static final int WOBBLE_TICKS = 14;
    private static final double EASING = 0.35;
    private static final double SCOPED_ERROR = 1 / 3.0;

    /** An eased hand trails a runner by about this much, which a sniper allows for. */
    private static final int TRAILING_TICKS = 1;

    int yaw;
    int pitch;

    /** Through a scope that it waits on, a hand errs less. */
    boolean scoped;

    private final Skill skill;
    private final Dice dice;
    private int errorYaw;
    private int errorPitch;
    private int nextWobbleTick;
    private int offBy;

    private int tracked = Ids.NONE;
    private final Vector3d lastSeen = new Vector3d();
    private final Vector3d velocity = new Vector3d();

    Aim(Skill skill, Dice dice) {
        this.skill = skill;
        this.dice = dice;
    }

    /** Aims at an entity, ahead of it if the shot takes time to arrive, and above it if the shot falls. */
    void track(int tick, int elapsedTicks, Pose self, int entity, Pose target, Effect shot) {
        double shotSpeed = shot.travelSpeed();
        if (entity != tracked || lastSeen.distance(target.x, target.y, target.z) > 2) {
            velocity.zero();
        } else {
            velocity.x = Numbers.lerp(velocity.x, (target.x - lastSeen.x) / elapsedTicks, 0.25);
            velocity.z = Numbers.lerp(velocity.z, (target.z - lastSeen.z) / elapsedTicks, 0.25);
        }
        tracked = entity;
        lastSeen.set(target.x, target.y, target.z);
        if (tick >= nextWobbleTick) {
            nextWobbleTick = tick + WOBBLE_TICKS;
            double error = skill.aimError * (scoped ? SCOPED_ERROR : 1);
            errorYaw = Numbers.round(dice.between(-1, 1) * error);
            errorPitch = Numbers.round(dice.between(-0.6, 0.6) * error);
        }
        double leadTicks = 1
                + (scoped ? TRAILING_TICKS : 0)
                + (shotSpeed > 0 ? Poses.distance(self, target) / shotSpeed / Ticks.SECONDS : 0);
        double dx = target.x + velocity.x * leadTicks - self.x;
        double dz = target.z + velocity.z * leadTicks - self.z;
        double seconds = leadTicks * Ticks.SECONDS;
        // An area goes on the floor, where a small error of pitch is a long way.
        boolean atFeet = shot instanceof Area;
        double height =
                atFeet ? 0 : Senses.CHEST_HEIGHT - Poses.crouchMetres(target) + shot.gravity() * seconds * seconds / 2;
        double dy = target.y + height - self.y - Gait.EYE_HEIGHT;
        turnToward(
                Angles.yawOf(dx, dz) + errorYaw, Angles.pitchOf(dx, dy, dz) + (atFeet ? 0 : errorPitch), elapsedTicks);
    }

    void turnToward(int wantedYaw, int wantedPitch, int elapsedTicks) {
        for (int step = 0; step < elapsedTicks; step++) {
            yaw = Angles.wrap(yaw + eased(Angles.wrap(wantedYaw - yaw)));
            pitch = Numbers.clamp(pitch + eased(wantedPitch - pitch), -Input.MAX_PITCH, Input.MAX_PITCH);
        }
        offBy = Math.abs(Angles.wrap(wantedYaw - yaw)) + Math.abs(wantedPitch - pitch);
    }

    boolean isOnTarget() {
        return scoped ? isSettled() : offBy < Angles.fromDegrees(8);
    }

    boolean isSettled() {
        return offBy < Angles.fromDegrees(1.5);
    }

    private int eased(int gap) {
        return Numbers.clamp(Numbers.round(gap * EASING), -skill.turnPerTick, skill.turnPerTick);
    }
}
