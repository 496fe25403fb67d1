package dev.hindsight.server.host;

import dev.hindsight.server.directory.DirectoryException;
import dev.hindsight.server.directory.Listing;
import dev.hindsight.server.directory.NodeEntry;
import dev.hindsight.server.directory.RoomDirectory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * This node's dealings with the directory: it keeps its own entry true, and remembers what the other nodes have. While the
 * directory is down the node sees no others, and so serves its own rooms alone.
 */
public final class Cluster implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Cluster.class);
    private static final Duration REMEMBERED = Duration.ofHours(1);
    private static final Duration LEASE = Duration.ofSeconds(10);

    /** The other nodes and their rooms, as of a moment. */
    record View(List<NodeEntry> nodes, List<Listing> rooms, long nanos) {}

    private final RoomDirectory directory;
    private final Rooms rooms;
    private final String url;
    private final String version;
    private volatile View view = emptyView();
    private volatile boolean down;
    private final Map<String, Long> lastSeenNanosByUrl = new ConcurrentHashMap<>();

    /** The URL is this node's public base, or "./" when it has none. */
    public Cluster(RoomDirectory directory, Rooms rooms, String url, String version) {
        this.directory = directory;
        this.rooms = rooms;
        this.url = url;
        this.version = version;
    }

    /** To be called about once a second. */
    public synchronized void heartbeat() {
        try {
            directory.announce(self(), LEASE);
            reconcile();
            view = read();
            view.nodes().forEach(node -> lastSeenNanosByUrl.put(node.url(), System.nanoTime()));
            lastSeenNanosByUrl.values().removeIf(seen -> System.nanoTime() - seen > REMEMBERED.toNanos());
            if (down) {
                LOG.info("The room directory is back, and this node's rooms are in it again");
            }
            down = false;
        } catch (DirectoryException e) {
            lose(e);
        }
    }

    /** The other nodes, and those that went lately: their pages are still open, and come here for a new match. */
    public List<String> recentNodeUrls() {
        List<String> urls = new ArrayList<>(lastSeenNanosByUrl.keySet());
        view.nodes().forEach(node -> urls.add(node.url()));
        return urls;
    }

    /** As of the last heartbeat or look-up. */
    public List<NodeEntry> otherNodes() {
        return view.nodes();
    }

    @Override
    public synchronized void close() {
        try (directory) {
            directory.withdraw(rooms.node());
        } catch (DirectoryException e) {
            LOG.warn("This node stays listed until its lease ends: {}", e.getMessage());
        }
    }

    boolean isDown() {
        return down;
    }

    NodeEntry self() {
        return new NodeEntry(
                rooms.node(), url, version, rooms.isAccepting(), rooms.maps().names());
    }

    /** No older than this call. Callers that wait together share one reading. */
    View freshView() {
        long asked = System.nanoTime();
        if (down) {
            return view;
        }
        synchronized (this) {
            if (!down && view.nanos() - asked < 0) {
                try {
                    view = read();
                } catch (DirectoryException e) {
                    lose(e);
                }
            }
            return view;
        }
    }

    /** Lists a new room of this node's, or orders one from another. False when the directory is down. */
    boolean publish(Listing room) {
        if (down) {
            return false;
        }
        synchronized (this) {
            try {
                directory.put(room.node(), List.of(room));
                return true;
            } catch (DirectoryException e) {
                lose(e);
                return false;
            }
        }
    }

    private View read() {
        long nanos = System.nanoTime();
        List<NodeEntry> others = directory.nodes().stream()
                .filter(node -> !node.id().equals(rooms.node()))
                .toList();
        if (!others.isEmpty()) {
            claimOrders(directory.roomsOf(rooms.node()));
        }
        return new View(
                others,
                others.stream()
                        .flatMap(node -> directory.roomsOf(node.id()).stream())
                        .toList(),
                nanos);
    }

    private void reconcile() {
        List<Listing> listed = directory.roomsOf(rooms.node());
        claimOrders(listed);
        Set<Listing> unchanged = new HashSet<>(listed);
        directory.put(
                rooms.node(),
                rooms.listings().stream()
                        .filter(room -> !unchanged.contains(room))
                        .toList());
        directory.remove(
                rooms.node(),
                listed.stream()
                        .map(Listing::code)
                        .filter(code -> rooms.find(code) == null)
                        .toList());
    }

    private void claimOrders(List<Listing> listed) {
        for (Listing order : listed) {
            if (!order.claimed() && rooms.find(order.code()) == null) {
                try {
                    rooms.create(
                            order.code(), order.plan(), Objects.requireNonNullElse(order.keys(), Listing.Keys.NONE));
                } catch (Refusal refusal) {
                    LOG.debug("A room that another node ordered is dropped: {}", refusal.sentence());
                }
            }
        }
    }

    private void lose(DirectoryException cause) {
        if (!down) {
            LOG.warn("Serving this node's rooms alone: {}", cause.getMessage());
        }
        down = true;
        view = emptyView();
    }

    private static View emptyView() {
        return new View(List.of(), List.of(), System.nanoTime());
    }
}
