package dev.hindsight.client.model;

/** All that a model needs to know about what its hero is doing. Shares run from 0 to 1, and angles are radians. */
public final class Stance {
    /** The colour of the hero's side, as the viewer sees it. */
    public int team;

    public double seconds;
    public double pitch;

    /** Metres by which the head is lowered. */
    public double crouch;

    public double stridePhase;

    /** The share of a full run. */
    public double stride;

    /** Which way the legs run, from the way that the hero faces. */
    public double heading;

    public double airborne;
    public double gliding;
    public double recoil;

    /** How far a reload has come, or 0. */
    public double reload;
}
