package dev.hindsight.server.load;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.room.LoadedMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Twelve clients in one room. */
final class LoadRoom {
    /** A seat is taken again only once the server has surely heard that it was left. */
    private static final double REJOIN_MS = 500;

    private static final class Seat {
        final LoadClient client;
        double dueMs;

        Seat(LoadClient client) {
            this.client = client;
        }
    }

    private final Supplier<ClientLink> newLink;
    private final PredictingClient predicting;
    private final SnapshotGaps gaps;
    private final List<Seat> seats = new ArrayList<>();
    private final List<String> dropReasons = new ArrayList<>();
    private Counts ofThoseWhoLeft = Counts.NONE;
    private int nextNumber;
    private double nextJoinMs;

    LoadRoom(Supplier<ClientLink> newLink, int firstNumber, Map<String, LoadedMap> maps, SnapshotGaps gaps) {
        this.gaps = gaps;
        this.newLink = newLink;
        predicting = new PredictingClient(newLink.get(), firstNumber, maps);
        nextNumber = firstNumber + 1;
        seats.add(new Seat(predicting));
    }

    /** Says when it next has work. */
    synchronized double play(double nowMs) {
        PredictingClient.SharedWorld shared = predicting.shared();
        if (shared != null && !isFull() && nowMs >= nextJoinMs) {
            seats.add(new Seat(new HeaderOnlyClient(newLink.get(), nextNumber++, shared, gaps)));
        }
        double nextMs = nowMs + Ticks.MS;
        for (int i = seats.size() - 1; i >= 0; i--) {
            Seat seat = seats.get(i);
            if (nowMs >= seat.dueMs) {
                seat.dueMs = Math.max(nowMs + 1, seat.client.play(nowMs));
                String dropped = seat.client.whyDropped();
                if (dropped != null) {
                    dropReasons.addAll(Collections.nCopies(predicting.isPlaying() ? 1 : Ids.SEATS, dropped));
                    retire(i);
                }
            }
            nextMs = Math.min(nextMs, seat.dueMs);
        }
        return nextMs;
    }

    /** The longest-standing header-only client leaves, and another will take the seat. */
    synchronized void churn() {
        if (seats.size() > 1) {
            seats.get(1).client.leave();
            retire(1);
            nextJoinMs = SocketLink.nowMs() + REJOIN_MS;
        }
    }

    synchronized int clientCount() {
        return seats.size();
    }

    synchronized boolean isSettled() {
        return isFull() && seats.stream().allMatch(seat -> seat.client.isPlaying());
    }

    synchronized int clientsOnDatagrams() {
        return (int) seats.stream().filter(seat -> seat.client.usesDatagrams()).count();
    }

    synchronized Counts counts() {
        return seats.stream().map(seat -> seat.client.counts()).reduce(ofThoseWhoLeft, Counts::plus);
    }

    synchronized List<String> dropReasons() {
        return List.copyOf(dropReasons);
    }

    synchronized void leave() {
        seats.forEach(seat -> seat.client.leave());
    }

    private boolean isFull() {
        return seats.size() + dropReasons.size() >= Ids.SEATS;
    }

    private void retire(int index) {
        ofThoseWhoLeft = ofThoseWhoLeft.plus(seats.remove(index).client.counts());
    }
}
