package dev.hindsight.server.directory;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The directory of a JAR that runs alone. */
public final class MemoryDirectory implements RoomDirectory {
    private record Entry(NodeEntry node, long expiryNanos, Map<String, Listing> rooms) {}

    private final Map<String, Entry> entries = new HashMap<>();

    @Override
    public synchronized void announce(NodeEntry node, Duration lease) {
        entries.put(node.id(), new Entry(node, System.nanoTime() + lease.toNanos(), rooms(node.id())));
    }

    @Override
    public synchronized void withdraw(String node) {
        entries.remove(node);
    }

    @Override
    public synchronized void put(String node, List<Listing> rooms) {
        rooms.forEach(room -> rooms(node).put(room.code(), room));
    }

    @Override
    public synchronized void remove(String node, List<String> codes) {
        codes.forEach(rooms(node)::remove);
    }

    @Override
    public synchronized List<NodeEntry> nodes() {
        return live().values().stream().map(Entry::node).toList();
    }

    @Override
    public synchronized List<Listing> roomsOf(String node) {
        return List.copyOf(rooms(node).values());
    }

    @Override
    public void close() {}

    private Map<String, Listing> rooms(String node) {
        Entry entry = live().get(node);
        return entry == null ? new HashMap<>() : entry.rooms();
    }

    private Map<String, Entry> live() {
        entries.values().removeIf(entry -> entry.expiryNanos() - System.nanoTime() <= 0);
        return entries;
    }
}
