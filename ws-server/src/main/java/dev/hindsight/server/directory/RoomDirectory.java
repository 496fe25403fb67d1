package dev.hindsight.server.directory;

import java.time.Duration;
import java.util.List;

/** Safe to call from several threads. Any call may wait briefly, and may throw {@link DirectoryException}. */
public interface RoomDirectory extends AutoCloseable {
    /** Starts or renews a node's lease. When that runs out, the node and its rooms are gone. */
    void announce(NodeEntry node, Duration lease);

    /** Removes a node and its rooms at once. */
    void withdraw(String node);

    /** Adds or replaces rooms of a live node. */
    void put(String node, List<Listing> rooms);

    void remove(String node, List<String> codes);

    List<NodeEntry> nodes();

    List<Listing> roomsOf(String node);

    @Override
    void close();
}
