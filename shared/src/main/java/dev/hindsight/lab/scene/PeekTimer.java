package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.event.Shot;
import dev.hindsight.lab.LineOfSight;

/** Times the latest peek, from what the two screens drew. The target peeks, and the shooter waits for it. */
public final class PeekTimer {
    /** By how long the peeker saw the shooter before the shooter saw the peeker, on one clock. */
    public int sawFirstMs;

    /** By how long the peeker's shot would run first on the server, if both took as long to react. */
    public int headStartMs;

    /** For how long the peeker had been back in cover, on their own screen, when the last hit showed there. */
    public int hitInCoverMs;

    private static final double EYE_HEIGHT = 1.6;

    private final LineOfSight sight = new LineOfSight();
    private boolean peekerSees;
    private boolean shooterSees;
    private double peekMs;
    private double peekTick;
    private double coverMs;
    private boolean hitSinceCover;

    void drawnByPeeker(Picture picture, int shooter, double nowMs) {
        int peeker = Ids.avatar(picture.seat);
        boolean sees = sees(picture, shooter);
        if (sees && !peekerSees) {
            peekMs = nowMs;
            peekTick = picture.tickOf(peeker);
            hitInCoverMs = hitSinceCover ? hitInCoverMs : 0;
            hitSinceCover = false;
        }
        coverMs = sees ? nowMs : coverMs;
        peekerSees = sees;
        World drawn = picture.world;
        for (int id = drawn.first(Shot.TYPE); id != Ids.NONE && !sees; id = drawn.next(Shot.TYPE, id)) {
            Shot.Surface surface = drawn.get(id, Shot.TYPE).surface;
            if (surface == Shot.Surface.BODY || surface == Shot.Surface.HEAD) {
                hitInCoverMs = Numbers.round(nowMs - coverMs);
                hitSinceCover = true;
            }
        }
    }

    void drawnByShooter(Picture picture, int peeker, double nowMs) {
        boolean sees = sees(picture, peeker);
        if (sees && !shooterSees && peekMs > 0) {
            sawFirstMs = Numbers.round(nowMs - peekMs);
            headStartMs = Numbers.round((picture.tickOf(Ids.avatar(picture.seat)) - peekTick) * Ticks.MS);
        }
        shooterSees = sees;
    }

    private boolean sees(Picture picture, int other) {
        Pose pose = picture.world.find(other, Pose.TYPE);
        return pose != null && sight.isClear(picture.world, picture.eye, pose, EYE_HEIGHT);
    }
}
