package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;

/** The line that the base of the payload follows. */
public final class CartPath {
    private final List<Spot> nodes;
    private final double[] metresAt;
    private final List<Double> checkpoints;

    CartPath(List<Spot> nodes, List<Integer> checkpointNodes) {
        this.nodes = nodes;
        metresAt = new double[nodes.size()];
        for (int i = 1; i < nodes.size(); i++) {
            metresAt[i] = metresAt[i - 1] + nodes.get(i - 1).distanceTo(nodes.get(i));
        }
        List<Double> along = new ArrayList<>();
        for (int node : checkpointNodes) {
            if (node > 0 && node < nodes.size() - 1) {
                along.add(metresAt[node]);
            }
        }
        checkpoints = Collections.unmodifiableList(along);
    }

    public double length() {
        return metresAt[metresAt.length - 1];
    }

    /** Metres along the path. The end is not listed. */
    public List<Double> checkpoints() {
        return checkpoints;
    }

    /** Distances before the start or past the end give the start or the end. */
    public Vector3d positionAt(double metres, Vector3d out) {
        int leg = 0;
        while (leg < nodes.size() - 2 && metres >= metresAt[leg + 1]) {
            leg++;
        }
        double fraction = (metres - metresAt[leg]) / (metresAt[leg + 1] - metresAt[leg]);
        return nodes.get(leg).towards(nodes.get(leg + 1), Numbers.clamp(fraction, 0, 1), out);
    }
}
