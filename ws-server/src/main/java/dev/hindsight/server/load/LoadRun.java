package dev.hindsight.server.load;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.server.datagram.DatagramClient;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Fills new private rooms with clients, who play until the run is closed. */
public final class LoadRun implements AutoCloseable {
    private static final Duration JOINING = Duration.ofSeconds(60);
    private static final Duration UPGRADING = Duration.ofSeconds(10);
    private static final Duration GOODBYES = Duration.ofMillis(300);

    /** Bytes are payload for each client and tick. The first reason is null when nobody was dropped. */
    public record Report(
            int clients,
            int onDatagrams,
            int dropped,
            double snapshotsPerSecond,
            double snapshotGapP99Ms,
            double downBytesPerTick,
            double upBytesPerTick,
            double reelBytesPerTick,
            double starvedPercent,
            int shots,
            int kills,
            @Nullable String firstDropReason) {}

    // Messages are only queued, so they need no thread beyond the one that reads them.
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .connectTimeout(Duration.ofSeconds(10))
            .build();
    private final List<LoadRoom> rooms = new ArrayList<>();
    private final SnapshotGaps gaps = new SnapshotGaps();
    private final List<Thread> drivers = new ArrayList<>();
    private final @Nullable DatagramClient datagrams;
    private volatile boolean running = true;

    /** Over WebSockets. */
    public LoadRun(URI server, int roomCount, String mode, @Nullable String map)
            throws IOException, InterruptedException {
        this(server, roomCount, mode, map, false);
    }

    /** Returns once every client plays or has been turned away. A null map is the mode's usual one. */
    public LoadRun(URI server, int roomCount, String mode, @Nullable String map, boolean overDatagrams)
            throws IOException, InterruptedException {
        int threads = Math.min(roomCount, Math.max(1, Runtime.getRuntime().availableProcessors() / 2));
        datagrams = overDatagrams ? new DatagramClient(threads) : null;
        Map<String, LoadedMap> maps = new ConcurrentHashMap<>();
        List<URI> invites = new ArrayList<>();
        while (invites.size() < roomCount) {
            invites.add(createRoom(server, mode, map));
        }
        for (URI invite : invites) {
            rooms.add(
                    new LoadRoom(() -> ClientLink.open(http, datagrams, invite), rooms.size() * Ids.SEATS, maps, gaps));
        }
        for (int i = 0; i < threads; i++) {
            List<LoadRoom> share = rooms.subList(i * roomCount / threads, (i + 1) * roomCount / threads);
            drivers.add(new Thread(() -> drive(share), "load-" + i));
        }
        drivers.forEach(Thread::start);
        long start = System.nanoTime();
        while (!rooms.stream().allMatch(LoadRoom::isSettled)) {
            if (System.nanoTime() - start > JOINING.toNanos()) {
                close();
                throw new IOException(
                        "the clients were not all playing after " + JOINING.toSeconds() + " s; try fewer rooms");
            }
            Thread.sleep(20);
        }
        if (overDatagrams) {
            awaitDatagrams();
        }
    }

    /** Some may never move, since a server takes only so many. The report says how many did. */
    private void awaitDatagrams() throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (clientsOnDatagrams()
                        < rooms.stream().mapToInt(LoadRoom::clientCount).sum()
                && System.nanoTime() - start < UPGRADING.toNanos()) {
            Thread.sleep(20);
        }
        if (clientsOnDatagrams() == 0 && rooms.stream().anyMatch(room -> room.clientCount() > 0)) {
            close();
            throw new IOException("no client got datagrams; check that the server has a UDP port, and that it is open");
        }
    }

    private int clientsOnDatagrams() {
        return rooms.stream().mapToInt(LoadRoom::clientsOnDatagrams).sum();
    }

    /** Counts for a while. Unless {@code churnSeconds} is 0, one client in each room is replaced that often. */
    public Report measure(int seconds, int churnSeconds) throws InterruptedException {
        Counts before = counts();
        gaps.clear();
        double startMs = SocketLink.nowMs();
        for (int second = 1; second <= seconds; second++) {
            Thread.sleep(1000);
            for (int i = 0; churnSeconds > 0 && i < rooms.size(); i++) {
                if ((second + i) % churnSeconds == 0) {
                    rooms.get(i).churn();
                }
            }
        }
        Counts counted = counts().minus(before);
        int clients = rooms.size() * Ids.SEATS;
        double clientSeconds = clients * (SocketLink.nowMs() - startMs) / 1000;
        double ticks = Math.max(1, counted.snapshots());
        List<String> dropped =
                rooms.stream().flatMap(room -> room.dropReasons().stream()).toList();
        return new Report(
                clients,
                clientsOnDatagrams(),
                dropped.size(),
                rounded(counted.snapshots() / clientSeconds),
                gaps.percentileMs(0.99),
                rounded(counted.downBytes() / ticks),
                rounded(counted.upBytes() / ticks),
                rounded(counted.reelBytes() / ticks),
                rounded(100 * counted.starvedTicks() / ticks),
                counted.shots(),
                counted.kills(),
                dropped.isEmpty() ? null : dropped.get(0));
    }

    @Override
    public void close() {
        running = false;
        rooms.forEach(LoadRoom::leave);
        LockSupport.parkNanos(GOODBYES.toNanos());
        if (datagrams != null) {
            datagrams.close();
        }
    }

    private void drive(List<LoadRoom> share) {
        while (running) {
            double nextMs = Double.MAX_VALUE;
            for (LoadRoom room : share) {
                nextMs = Math.min(nextMs, room.play(SocketLink.nowMs()));
            }
            LockSupport.parkNanos((long) ((nextMs - SocketLink.nowMs()) * 1e6));
        }
    }

    private Counts counts() {
        return rooms.stream().map(LoadRoom::counts).reduce(Counts.NONE, Counts::plus);
    }

    /** Gives the invite. It names another node only when the room is there, since the server's own public URL may be out of our reach. */
    private URI createRoom(URI server, String mode, @Nullable String map) throws IOException, InterruptedException {
        JsonObject plan = new JsonObject();
        plan.addProperty("mode", mode);
        plan.addProperty("map", map);
        plan.addProperty("bots", 0);
        plan.addProperty("private", true);
        HttpRequest request = HttpRequest.newBuilder(server.resolve("api/rooms"))
                .timeout(Duration.ofSeconds(20))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(plan.toString()))
                .build();
        HttpResponse<String> response;
        try {
            response = http.send(request, HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw new IOException("cannot reach " + server + "; check --url, and that the server runs", e);
        }
        Answer answer = Answer.of(response.body());
        if (answer.code() == null || !answer.code().matches("\\w+")) {
            throw new IOException(server + " made no room (" + response.statusCode() + "): "
                    + Objects.requireNonNullElse(answer.error(), "it is no Hindsight server; check --url"));
        }
        return server.resolve(answer.elsewhere() && answer.url() != null ? answer.url() : "./?room=" + answer.code());
    }

    private record Answer(
            @Nullable String code,
            @Nullable String url,
            boolean elsewhere,
            @Nullable String error) {
        static Answer of(String json) {
            Answer none = new Answer(null, null, false, null);
            try {
                return Objects.requireNonNullElse(new Gson().fromJson(json, Answer.class), none);
            } catch (JsonParseException e) {
                return none;
            }
        }
    }

    private static double rounded(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
