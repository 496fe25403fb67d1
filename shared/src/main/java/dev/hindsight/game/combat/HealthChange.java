package dev.hindsight.game.combat;

import org.joml.Vector3d;

/** Damage or healing that waits in the queue, with what comes with it. */
public final class HealthChange {
    public int target;
    /** Negative for healing. */
    public int damage;
    /** NONE for the world. */
    public int seat;

    public int ability;
    /** The tick at which the attacker saw the target. An escape after it beats the hit. */
    public int seenTick;

    public boolean head;
    public boolean bySummon;
    public int chill;
    public Spell spell = Spell.NONE;
    public final Vector3d push = new Vector3d();

    /** Whether it did harm: the target was alive and had not escaped, and there was no truce. */
    boolean landed;

    /** The health that the target really lost, without overkill; negative for what it regained. */
    public int pointsLost;
}
