package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;

/** A platform that follows a fixed round for ever, so that its place is a function of the tick alone. */
public final class Mover {
    private final Geometry geometry;
    private final List<Spot> stops;
    private final int[] departures;
    /** One longer than the stops: the last is the return to the first. */
    private final int[] arrivals;

    Mover(Geometry geometry, List<Spot> stops, double[] waitSeconds, double metresPerSecond) {
        this.geometry = geometry;
        this.stops = stops;
        departures = new int[stops.size()];
        arrivals = new int[stops.size() + 1];
        for (int i = 0; i < stops.size(); i++) {
            double seconds = stops.get(i).distanceTo(stops.get((i + 1) % stops.size())) / metresPerSecond;
            departures[i] = arrivals[i] + Numbers.round(waitSeconds[i] * Walker.TICKS_PER_SECOND);
            arrivals[i + 1] = departures[i] + Math.max(1, Numbers.round(seconds * Walker.TICKS_PER_SECOND));
        }
    }

    /** Local, with the origin at the centre of its base. */
    public Geometry geometry() {
        return geometry;
    }

    /** Where the origin is at each corner of the round. */
    public List<Spot> stops() {
        return Collections.unmodifiableList(stops);
    }

    public int periodTicks() {
        return arrivals[stops.size()];
    }

    public Vector3d positionAt(int tick, Vector3d out) {
        int phase = Math.floorMod(tick, periodTicks());
        int leg = 0;
        while (phase >= arrivals[leg + 1]) {
            leg++;
        }
        double fraction = Math.max(0, phase - departures[leg]) / (double) (arrivals[leg + 1] - departures[leg]);
        return stops.get(leg).towards(stops.get((leg + 1) % stops.size()), fraction, out);
    }
}
