package dev.hindsight.engine.input;

/** What a player had on screen: everyone else between two snapshots, and their own eye between two predicted ticks. */
public final class View {
    /** A fraction counts in these steps. It is rounded to them before drawing, so the wire loses nothing. */
    public static final int STEPS = 32;
    /** The most ticks between the two snapshots. */
    public static final int MAX_SPAN = 32;
    /** The most ticks by which an eye may trail its input: a display at 10 Hz, and a little more. */
    public static final int MAX_EYE_LAG = 12;

    public int fromTick;
    public int toTick;
    public int fraction;
    /** The client was guessing where others are, or was looking further back than the server will go. */
    public boolean beyondCap;

    public int eyeTick;
    public int eyeFraction;

    public void copyFrom(View other) {
        fromTick = other.fromTick;
        toTick = other.toTick;
        fraction = other.fraction;
        beyondCap = other.beyondCap;
        eyeTick = other.eyeTick;
        eyeFraction = other.eyeFraction;
    }

    /** Others exactly as they were at one tick. The eye stays. */
    public void lookAt(int tick) {
        fromTick = tick;
        toTick = tick;
        fraction = 0;
    }

    /** Others as they were this many steps before a tick. The eye stays. */
    public void lookBack(int tick, int depthSteps) {
        fromTick = tick + Math.floorDiv(-depthSteps, STEPS);
        fraction = Math.floorMod(-depthSteps, STEPS);
        toTick = fraction == 0 ? fromTick : fromTick + 1;
    }

    /** Others at the moment of another view's eye. */
    public void lookAtEye(View other) {
        fromTick = other.eyeTick;
        toTick = other.eyeTick + 1;
        fraction = other.eyeFraction;
    }

    /** The eye as it was this many steps before a tick. */
    public void eyeBack(int tick, int depthSteps) {
        eyeTick = tick + Math.floorDiv(-depthSteps, STEPS);
        eyeFraction = Math.floorMod(-depthSteps, STEPS);
    }

    /** What something with no latency sees while a tick runs: the world as the last one left it. */
    public void setPresent(int runningTick) {
        lookAt(runningTick - 1);
        eyeBack(runningTick, STEPS);
        beyondCap = false;
    }

    public void advance(int ticks) {
        fromTick += ticks;
        toTick += ticks;
        eyeTick += ticks;
    }

    /** How far others were drawn before a tick, in steps. */
    public int depthSteps(int tick) {
        return (tick - fromTick) * STEPS - (toTick - fromTick) * fraction;
    }

    /** How far the eye was drawn before a tick, in steps. */
    public int eyeDepthSteps(int tick) {
        return (tick - eyeTick) * STEPS - eyeFraction;
    }
}
