package dev.hindsight.game.combat;

/** What a blast does within its radius. Damage falls to half at the edge. Negative damage heals allies. */
public record Explosion(double radius, int damage, double push) {
    public static final Explosion NONE = new Explosion(0, 0, 0);

    /** From 1 at the centre to one half at the edge, and 0 beyond. */
    public double strengthAt(double distance) {
        return distance >= radius ? 0 : 1 - distance / radius / 2;
    }
}
