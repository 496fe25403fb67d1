package dev.hindsight.server.load;

import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.Ticks;
import dev.hindsight.room.RoomClient;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Twelve clients in one room, and what they have counted. */
final class LoadRoom {
    /** Sums over clients, but for shots and kills, which all see alike and one counts. */
    record Counts(
            double snapshots,
            double downBytes,
            double upBytes,
            double reelBytes,
            double starvedTicks,
            int shots,
            int kills) {
        static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0, 0);

        Counts plus(int sign, Counts other) {
            return new Counts(
                    snapshots + sign * other.snapshots,
                    downBytes + sign * other.downBytes,
                    upBytes + sign * other.upBytes,
                    reelBytes + sign * other.reelBytes,
                    starvedTicks + sign * other.starvedTicks,
                    shots + sign * other.shots,
                    kills + sign * other.kills);
        }
    }

    private final Supplier<LoadClient> newClient;
    private final List<LoadClient> clients = new ArrayList<>();
    private final List<String> dropReasons = new ArrayList<>();
    private Counts ofThoseWhoLeft = Counts.NONE;
    private int shots;
    private int kills;

    LoadRoom(Supplier<LoadClient> newClient) {
        this.newClient = newClient;
    }

    /** Says when it next has work. Clients join one after another, so that all but the first find the map loaded. */
    synchronized double play(double nowMs) {
        if (clients.size() + dropReasons.size() < Ids.SEATS
                && (clients.isEmpty() || clients.get(0).isPlaying())) {
            clients.add(newClient.get());
        }
        double nextMs = nowMs + Ticks.MS;
        for (int i = clients.size() - 1; i >= 0; i--) {
            LoadClient client = clients.get(i);
            int shotsBefore = client.shots;
            int killsBefore = client.kills;
            boolean witness = i == 0 && client.isPlaying();
            nextMs = Math.min(nextMs, client.play(SocketLink.nowMs()));
            shots += witness ? client.shots - shotsBefore : 0;
            kills += witness ? client.kills - killsBefore : 0;
            if (client.isDropped()) {
                dropReasons.add(client.whyDropped());
                retire(i);
            }
        }
        return nextMs;
    }

    /** The longest-standing client leaves, and another will take the seat. */
    synchronized void churn() {
        if (clients.size() > 1) {
            clients.get(0).client.leave();
            retire(0);
        }
    }

    synchronized boolean isSettled() {
        return clients.size() + dropReasons.size() >= Ids.SEATS
                && clients.stream().allMatch(LoadClient::isPlaying);
    }

    synchronized Counts counts() {
        Counts sum = ofThoseWhoLeft.plus(1, new Counts(0, 0, 0, 0, 0, shots, kills));
        for (LoadClient client : clients) {
            sum = sum.plus(1, countsOf(client.client));
        }
        return sum;
    }

    synchronized List<String> dropReasons() {
        return List.copyOf(dropReasons);
    }

    synchronized void leave() {
        clients.forEach(each -> each.client.leave());
    }

    private void retire(int index) {
        ofThoseWhoLeft = ofThoseWhoLeft.plus(1, countsOf(clients.remove(index).client));
    }

    private static Counts countsOf(RoomClient client) {
        return new Counts(
                client.stats.snapshots,
                client.stats.bytesDown,
                client.stats.bytesUp,
                client.reelBytes(),
                client.stats.starvedTicks,
                0,
                0);
    }
}
