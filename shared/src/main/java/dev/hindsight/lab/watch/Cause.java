package dev.hindsight.lab.watch;

/** Why a ray that a client fired and the server's differ. */
enum Cause {
    /** One side had the shooter dead, and the other had not. */
    DEAD("dead"),
    /** The same for frozen, or in ice. */
    STUNNED("stunned"),
    /** The ray left from another place, as after a push that the client had not heard of. */
    DISPLACED("displaced"),
    /** The input missed its tick. */
    LATE("late"),
    /** The client was guessing where others are. */
    BEYOND_CAP("beyondCap"),
    /** The server moved the claimed view, by its rules on views. */
    VIEW_MOVED("viewMoved"),
    /** It met the shooter's own wall on one side, and the other side had none there. */
    OWN_WALL("ownWall"),
    /** It met something that the client was not sent for that moment. */
    HIDDEN("hidden"),
    /** The server had started the shooter afresh, as for a new round, and their client had not heard. */
    RESPAWNED("respawned"),
    /** A fixed interpolation delay ran out of snapshots, and the server judged at the newest. */
    EXTRAPOLATED("extrapolated"),
    UNEXPLAINED("unexplained");

    /** As the report spells it. */
    final String key;

    Cause(String key) {
        this.key = key;
    }
}
