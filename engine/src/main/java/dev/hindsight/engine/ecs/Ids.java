package dev.hindsight.engine.ecs;

/**
 * The plan of entity ids. Each seat has a range of its own, so a client and the server give the same id to what that
 * seat spawns.
 *
 * <pre>
 *   0            singletons
 *   1..255       the level and the match
 *   256..1023    12 seats of 64: the avatar, 15 more predicted entities, 48 events
 *   1024..       local to one world, never in a frame
 * </pre>
 */
public final class Ids {
    public static final int NONE = -1;
    public static final int SINGLETONS = 0;
    public static final int SEATS = 12;
    public static final int FIRST_SEATED = 256;
    public static final int PER_SEAT = 64;
    public static final int PREDICTED_PER_SEAT = 16;
    public static final int FIRST_LOCAL = FIRST_SEATED + SEATS * PER_SEAT;
    public static final int CAPACITY = FIRST_LOCAL + 256;

    private Ids() {}

    public static int avatar(int seat) {
        return FIRST_SEATED + seat * PER_SEAT;
    }

    /** One past the last entity that this seat's client predicts. */
    public static int predictedEnd(int seat) {
        return avatar(seat) + PREDICTED_PER_SEAT;
    }

    /** The seat that owns an entity, or NONE. */
    public static int seatOf(int entity) {
        return entity < FIRST_SEATED || entity >= FIRST_LOCAL ? NONE : (entity - FIRST_SEATED) / PER_SEAT;
    }

    public static boolean isAvatar(int entity) {
        return seatOf(entity) != NONE && entity == avatar(seatOf(entity));
    }

    public static boolean isPredictedBy(int seat, int entity) {
        return seat != NONE && entity >= avatar(seat) && entity < predictedEnd(seat);
    }
}
