package dev.hindsight.server.directory;

import com.google.gson.Gson;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import redis.clients.jedis.params.SetParams;

/**
 * A directory that several JARs share, in Redis or Valkey.
 *
 * <pre>
 * hindsight:2:nodes      set of node ids, which may hold dead ones until they are next read
 * hindsight:2:node:ID    the node as JSON; expires with its lease
 * hindsight:2:rooms:ID   hash from code to listing as JSON; expires with its node
 * </pre>
 */
public final class RedisDirectory implements RoomDirectory {
    /** Raise the number when a node would misread another's entries. Nodes with different numbers do not see each other. */
    private static final String PREFIX = "hindsight:2:";

    private static final String NODES = PREFIX + "nodes";
    private static final String NODE = PREFIX + "node:";
    private static final String ROOMS = PREFIX + "rooms:";

    private final Gson gson = new Gson();
    private final RedisPrimary primary;

    private RedisDirectory(RedisUrl url) {
        primary = new RedisPrimary(url);
    }

    /** Fails unless Redis answers now. */
    public static RedisDirectory connect(String url) {
        RedisDirectory directory = new RedisDirectory(RedisUrl.parse(url));
        try {
            directory.nodes();
        } catch (DirectoryException e) {
            directory.close();
            throw e;
        }
        return directory;
    }

    @Override
    public void announce(NodeEntry node, Duration lease) {
        primary.call(redis -> redis.set(
                NODE + node.id(), gson.toJson(node), SetParams.setParams().px(lease.toMillis())));
        primary.call(redis -> redis.sadd(NODES, node.id()));
        primary.call(redis -> redis.pexpire(ROOMS + node.id(), lease.toMillis()));
    }

    @Override
    public void withdraw(String node) {
        primary.call(redis -> redis.del(NODE + node, ROOMS + node));
    }

    @Override
    public void put(String node, List<Listing> rooms) {
        if (!rooms.isEmpty()) {
            Map<String, String> fields = new HashMap<>();
            rooms.forEach(room -> fields.put(room.code(), gson.toJson(room)));
            primary.call(redis -> redis.hset(ROOMS + node, fields));
            primary.call(redis -> redis.pexpire(ROOMS + node, Math.max(0, redis.pttl(NODE + node))));
        }
    }

    @Override
    public void remove(String node, List<String> codes) {
        if (!codes.isEmpty()) {
            primary.call(redis -> redis.hdel(ROOMS + node, codes.toArray(String[]::new)));
        }
    }

    @Override
    public List<NodeEntry> nodes() {
        List<NodeEntry> nodes = new ArrayList<>();
        for (String id : primary.call(redis -> redis.smembers(NODES))) {
            Optional<NodeEntry> node =
                    primary.call(redis -> Optional.ofNullable(gson.fromJson(redis.get(NODE + id), NodeEntry.class)));
            node.ifPresentOrElse(nodes::add, () -> primary.call(redis -> redis.srem(NODES, id)));
        }
        return nodes;
    }

    @Override
    public List<Listing> roomsOf(String node) {
        return primary.call(redis -> redis.hvals(ROOMS + node).stream()
                .map(json -> gson.fromJson(json, Listing.class))
                .toList());
    }

    @Override
    public void close() {
        primary.close();
    }
}
