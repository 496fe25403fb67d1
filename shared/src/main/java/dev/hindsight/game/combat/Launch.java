package dev.hindsight.game.combat;

import dev.hindsight.game.kit.Mobility;
import dev.hindsight.game.movement.Gait;

/**
 * Fires a projectile. One whose explosion heals passes through enemies, and stops at allies.
 *
 * @param gravity in m/s²; with 0 it flies straight
 * @param bounces how often it comes back off the level before it goes off there
 */
public record Launch(double speed, int damage, int headDamage, Explosion explosion, double gravity, int bounces)
        implements Exploding {
    private static final double LOB_GRAVITY = 14;

    public Launch(double speed, int damage, int headDamage, Explosion explosion) {
        this(speed, damage, headDamage, explosion, 0, 0);
    }

    public static Launch lob(double speed, int bounces, int directDamage, Explosion explosion) {
        return new Launch(speed, directDamage, directDamage, explosion, LOB_GRAVITY, bounces);
    }

    public boolean heals() {
        return explosion.damage() < 0;
    }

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
