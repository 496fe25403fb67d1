package dev.hindsight.game.combat;

import dev.hindsight.engine.event.Events;
import dev.hindsight.game.rewind.ShotRay;

/**
 * Rays that arrive at once. Negative damage heals allies. A beam is a thick ray that is drawn for as long as it is
 * held.
 */
public record Hitscan(
        int damage, int headDamage, int rays, double spreadDegrees, double range, double beamRadius, int chill)
        implements Shooting {
    /** Each ray is an event, and so is each hit. */
    private static final int MAX_RAYS = Events.MAX_PER_TICK / 2 - 2;

    public Hitscan {
        if (rays < 1 || rays > MAX_RAYS) {
            throw new IllegalArgumentException("A weapon fires 1 to " + MAX_RAYS + " rays.");
        }
    }

    public static Hitscan bullet(int damage, double spreadDegrees) {
        return new Hitscan(damage, damage * 2, 1, spreadDegrees, 120, 0, 0);
    }

    public static Hitscan pellets(int count, int damageEach, double spreadDegrees) {
        return new Hitscan(damageEach, damageEach * 3 / 2, count, spreadDegrees, 30, 0, 0);
    }

    public static Hitscan chillingBeam(int damage, int chill, double range) {
        return new Hitscan(damage, damage, 1, 0, range, 0.25, chill);
    }

    public static Hitscan healingBeam(int points, double range) {
        return new Hitscan(-points, -points, 1, 0, range, ShotRay.MAX_RADIUS, 0);
    }

    public boolean isBeam() {
        return beamRadius > 0;
    }

    public ShotRay.Seeks seeks() {
        return damage < 0 ? ShotRay.Seeks.ALLIED_HEROES : ShotRay.Seeks.ENEMIES;
    }

    @Override
    public Hitscan gun() {
        return this;
    }

    @Override
    public boolean reportsItself() {
        return true;
    }
}
