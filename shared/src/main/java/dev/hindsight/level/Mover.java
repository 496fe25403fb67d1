package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;

/** A platform that follows a fixed round for ever, perhaps after a way in, so that its place is a function of the tick alone. */
public final class Mover {
    private final Geometry geometry;
    private final List<Spot> stops;
    private final int[] departures;
    /** The stop that follows the last one. Those before it are visited only once, from tick 0. */
    private final int loopStart;
    /** One longer than the stops: the last is the return to the start of the loop. */
    private final int[] arrivals;

    Mover(Geometry geometry, List<Spot> stops, int loopStart, double[] waitSeconds, double metresPerSecond) {
        this.loopStart = loopStart;
        this.geometry = geometry;
        this.stops = stops;
        departures = new int[stops.size()];
        arrivals = new int[stops.size() + 1];
        for (int i = 0; i < stops.size(); i++) {
            double seconds = stops.get(i).distanceTo(after(i)) / metresPerSecond;
            departures[i] = arrivals[i] + Numbers.round(waitSeconds[i] * Walker.TICKS_PER_SECOND);
            arrivals[i + 1] = departures[i] + Math.max(1, Numbers.round(seconds * Walker.TICKS_PER_SECOND));
        }
    }

    /** Local, with the origin at the centre of its base. */
    public Geometry geometry() {
        return geometry;
    }

    /** Where the origin is at each corner, in the order of its first visits. */
    public List<Spot> stops() {
        return Collections.unmodifiableList(stops);
    }

    int loopStart() {
        return loopStart;
    }

    public int periodTicks() {
        return arrivals[stops.size()] - arrivals[loopStart];
    }

    public Vector3d positionAt(int tick, Vector3d out) {
        int wayIn = arrivals[loopStart];
        int phase = wayIn > 0 && tick < wayIn ? Math.max(tick, 0) : wayIn + Math.floorMod(tick - wayIn, periodTicks());
        int leg = 0;
        while (phase >= arrivals[leg + 1]) {
            leg++;
        }
        double fraction = Math.max(0, phase - departures[leg]) / (double) (arrivals[leg + 1] - departures[leg]);
        return stops.get(leg).towards(after(leg), fraction, out);
    }

    private Spot after(int stop) {
        return stops.get(stop + 1 < stops.size() ? stop + 1 : loopStart);
    }
}
