package dev.hindsight.game.combat;

import dev.hindsight.game.kit.Mobility;
import dev.hindsight.game.movement.Gait;

/** Fires a projectile, which flies straight. */
public record Launch(double speed, int damage, int headDamage, Explosion explosion) implements Exploding {
    public static Launch dart(double speed, int damage) {
        return new Launch(speed, damage, damage * 2, Explosion.NONE);
    }

    public static Launch rocket(double speed, int directDamage, Explosion explosion) {
        return new Launch(speed, directDamage, directDamage, explosion);
    }

    @Override
    public int directDamage(boolean head) {
        return head ? headDamage : damage;
    }

    @Override
    public double selfDamageShare() {
        return 0.25;
    }

    @Override
    public double travelSpeed() {
        return speed;
    }

    /** A rocket jump adds to a run and a jump. */
    @Override
    public Mobility mobility() {
        return explosion.push() == 0
                ? Mobility.NONE
                : new Mobility(0, Gait.RUN_SPEED + explosion.push(), Gait.JUMP_SPEED + explosion.push());
    }
}
