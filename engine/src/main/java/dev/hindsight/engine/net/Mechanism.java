package dev.hindsight.engine.net;

import java.util.ArrayList;
import java.util.List;

/** The parts of the netcode that can be switched off, to show what each is for. */
public enum Mechanism {
    /** Off, one's own avatar is drawn from snapshots. */
    PREDICTION("prediction"),
    /** Off, a snapshot is taken without resimulating. */
    RECONCILIATION("reconciliation"),
    /** Off, the newest snapshot is drawn. */
    INTERPOLATION("interpolation"),
    /** Off, the server traces the present. */
    REWIND("rewind"),
    /** Off, everything is rewound for every ray. */
    BOUNDS("bounds"),
    /** Off, each input is sent once. */
    REDUNDANCY("redundancy"),
    /** Off, ticks last 16 ms and the lead stays as it was set on joining. */
    DILATION("dilation"),
    /** Off, everything is sent to everyone. */
    CULLING("culling");

    public final String id;

    Mechanism(String id) {
        this.id = id;
    }

    public static List<String> ids() {
        List<String> ids = new ArrayList<>();
        for (Mechanism mechanism : values()) {
            ids.add(mechanism.id);
        }
        return ids;
    }
}
