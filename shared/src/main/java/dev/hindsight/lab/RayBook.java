package dev.hindsight.lab;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.event.Event;
import java.util.ArrayList;
import java.util.List;

/** Pairs each ray that a client fired with the server's, by shooter, input tick and ordinal. */
final class RayBook {
    private record Entry(int seat, int inputTick, int ordinal, boolean onServer, int target, boolean head) {}

    int shots;
    int clientHits;
    int serverHits;
    int disagreements;
    int agreedHits;

    private final List<Entry> unpaired = new ArrayList<>();

    void add(int seat, Event event, boolean onServer, int target, boolean head) {
        int hit = Ids.isAvatar(target) ? 1 : 0;
        serverHits += onServer ? hit : 0;
        clientHits += onServer ? 0 : hit;
        for (int index = 0; index < unpaired.size(); index++) {
            Entry other = unpaired.get(index);
            if (other.seat() == seat
                    && other.inputTick() == event.inputTick
                    && other.ordinal() == event.ordinal
                    && other.onServer() != onServer) {
                boolean agree = other.target() == target && other.head() == head;
                disagreements += agree ? 0 : 1;
                agreedHits += agree ? hit : 0;
                unpaired.remove(index);
                return;
            }
        }
        shots++;
        unpaired.add(new Entry(seat, event.inputTick, event.ordinal, onServer, target, head));
    }

    /** A ray from before this tick that is still alone was fired on one side only. */
    void closeBefore(int tick) {
        int before = unpaired.size();
        unpaired.removeIf(entry -> entry.inputTick() < tick);
        disagreements += before - unpaired.size();
    }
}
