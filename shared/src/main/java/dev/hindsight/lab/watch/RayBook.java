package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.Ids;
import java.util.ArrayList;
import java.util.List;

/** Pairs each ray that a client fired with the server's, by shooter, input tick and ordinal. */
final class RayBook {
    final Causes causes = new Causes();

    /** By {@link Cause}. */
    final int[] byCause = new int[Cause.values().length];

    int shots;
    int clientHits;
    int serverHits;
    int disagreements;
    int agreedHits;

    private final List<FiredRay> unpaired = new ArrayList<>();

    void add(FiredRay ray) {
        int hit = Ids.isAvatar(ray.target()) ? 1 : 0;
        serverHits += ray.onServer() ? hit : 0;
        clientHits += ray.onServer() ? 0 : hit;
        for (int index = 0; index < unpaired.size(); index++) {
            FiredRay other = unpaired.get(index);
            if (other.seat() == ray.seat()
                    && other.inputTick() == ray.inputTick()
                    && other.ordinal() == ray.ordinal()
                    && other.onServer() != ray.onServer()) {
                if (other.target() == ray.target() && other.head() == ray.head()) {
                    agreedHits += hit;
                } else {
                    count(ray.onServer() ? causes.ofPair(other, ray) : causes.ofPair(ray, other));
                }
                unpaired.remove(index);
                return;
            }
        }
        shots++;
        unpaired.add(ray);
    }

    /** A ray from before this tick that is still alone was fired on one side only. */
    void closeBefore(int tick) {
        for (int index = unpaired.size() - 1; index >= 0; index--) {
            if (unpaired.get(index).inputTick() < tick) {
                count(causes.ofLone(unpaired.remove(index)));
            }
        }
    }

    private void count(Cause cause) {
        disagreements++;
        byCause[cause.ordinal()]++;
    }
}
