package dev.hindsight.server.host;

import dev.hindsight.server.directory.Listing;
import dev.hindsight.server.directory.RoomPlan;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The rooms of this node, awake or asleep. */
public final class Rooms {
    /** Sleeping private rooms cost a few hundred bytes each, and are not counted against the limit on rooms. */
    static final int MOST_LINKS = 10_000;

    static final Duration EMPTY_PUBLIC_LIFE = Duration.ofMinutes(5);
    static final Duration EMPTY_PRIVATE_LIFE = Duration.ofHours(12);

    private final String node = RoomCodes.next(new SecureRandom());
    private final Map<String, HostedRoom> byCode = new ConcurrentHashMap<>();
    private final int maxRooms;
    private final RoomServices services;
    private volatile boolean draining;

    public Rooms(RoomServices services) {
        maxRooms = services.rules().maxRooms();
        this.services = services;
        services.metrics().gauge("rooms", "Rooms that tick", this::awakeCount);
        services.metrics()
                .gauge("sleeping_rooms", "Empty rooms whose code still works", () -> byCode.size() - awakeCount());
        services.metrics().gauge("players", "People in rooms, spectators included", this::people);
    }

    public MapLibrary maps() {
        return services.maps();
    }

    public synchronized void admit(HostedRoom room, PlayerLink link) throws Refusal {
        if (byCode.get(room.code()) != room) {
            throw noSuchRoom();
        }
        if (!room.isAwake() && (draining || (!isCounted(room) && countedRooms() >= maxRooms))) {
            throw noSpace();
        }
        room.admit(link);
    }

    /** Forgets rooms that have failed, or been empty too long. */
    public synchronized void sweep() {
        byCode.values()
                .removeIf(room -> room.hasEnded()
                        || room.isEmptyFor(room.listing().plan().isPrivate() ? EMPTY_PRIVATE_LIFE : EMPTY_PUBLIC_LIFE));
    }

    /** From now on no room is made or woken, and quick play goes elsewhere. */
    public synchronized void drain(String notice) {
        draining = true;
        byCode.values().forEach(room -> room.drain(notice));
    }

    /** Each room ends on its next tick. */
    public synchronized void endAll(Refusal reason) {
        byCode.values().forEach(room -> room.end(reason));
    }

    public Optional<Path> findReplay(String name) {
        return Optional.ofNullable(services.replays()).flatMap(replays -> replays.find(name));
    }

    public boolean isDraining() {
        return draining;
    }

    public boolean areTicking() {
        return services.ticks().areHealthy();
    }

    public int people() {
        return byCode.values().stream().mapToInt(HostedRoom::people).sum();
    }

    public int awakeCount() {
        return (int) byCode.values().stream().filter(HostedRoom::isAwake).count();
    }

    String node() {
        return node;
    }

    synchronized HostedRoom create(String code, RoomPlan plan) throws Refusal {
        if (!isAccepting()) {
            throw noSpace();
        }
        HostedRoom room = new HostedRoom(code, node, plan, services);
        byCode.put(code, room);
        return room;
    }

    @Nullable
    HostedRoom find(String code) {
        HostedRoom room = byCode.get(code);
        return room == null || room.hasEnded() ? null : room;
    }

    /** A draining node lists only the rooms that it will still let anyone into. */
    List<Listing> listings() {
        return byCode.values().stream()
                .filter(room -> !room.hasEnded() && (!draining || room.isAwake()))
                .map(HostedRoom::listing)
                .toList();
    }

    boolean isAccepting() {
        return !draining
                && byCode.size() < MOST_LINKS
                && countedRooms() < maxRooms
                && !services.ticks().areFull();
    }

    Refusal noSpace() {
        return new Refusal(
                Refusal.UNAVAILABLE,
                draining
                        ? "The server is shutting down. Try again in a minute."
                        : "The server has no space for another room. Try again later.");
    }

    static Refusal noSuchRoom() {
        return new Refusal(Refusal.NOT_FOUND, "No room has that code. Check it, or start a new match.");
    }

    private long countedRooms() {
        return byCode.values().stream().filter(Rooms::isCounted).count();
    }

    /** A room that was just made or left keeps its place, so that those who are on their way get in. */
    private static boolean isCounted(HostedRoom room) {
        return !room.hasEnded() && !room.isEmptyFor(EMPTY_PUBLIC_LIFE);
    }
}
