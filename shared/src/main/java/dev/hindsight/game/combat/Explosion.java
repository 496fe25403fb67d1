package dev.hindsight.game.combat;

/** What a blast does within its radius. Damage falls to half at the edge. Negative damage heals allies, and a negative push pulls. */
public record Explosion(double radius, int damage, double push, Spell spell) {
    public static final Explosion NONE = new Explosion(0, 0, 0);

    public Explosion(double radius, int damage, double push) {
        this(radius, damage, push, Spell.NONE);
    }

    /** From 1 at the centre to one half at the edge, and 0 beyond. */
    public double strengthAt(double distance) {
        return distance >= radius ? 0 : 1 - distance / radius / 2;
    }
}
