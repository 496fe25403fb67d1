package dev.hindsight.lab.scene;

import dev.hindsight.engine.pose.Pose;
import java.util.LinkedHashMap;
import java.util.Map;
import org.joml.Vector3d;

/** How the server judged the shooter's latest ray. */
public final class Verdict {
    public double atMs;
    public final Vector3d origin = new Vector3d();
    public final Vector3d end = new Vector3d();
    public int struck;

    /** 0 with lag compensation off. */
    public double rewindMs;

    /** The target was hit although the level already hid it on the server. */
    public boolean behindCover;
    /** The entities whose swept boxes the ray met, and where each was put back to. */
    public final Map<Integer, Pose> rewound = new LinkedHashMap<>();
}
