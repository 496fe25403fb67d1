package dev.hindsight.server.directory;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import redis.clients.jedis.ConnectionPoolConfig;
import redis.clients.jedis.DefaultJedisClientConfig;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisConnectionException;
import redis.clients.jedis.exceptions.JedisException;
import redis.clients.jedis.params.SetParams;
import redis.clients.jedis.util.JedisURIHelper;

/**
 * A directory that several JARs share, in Redis or Valkey.
 *
 * <pre>
 * hindsight:nodes      set of node ids, which may hold dead ones until they are next read
 * hindsight:node:ID    the node as JSON; expires with its lease
 * hindsight:rooms:ID   hash from code to listing as JSON; expires with its node
 * </pre>
 */
public final class RedisDirectory implements RoomDirectory {
    private static final String NODES = "hindsight:nodes";
    private static final String NODE = "hindsight:node:";
    private static final String ROOMS = "hindsight:rooms:";
    private static final int DEFAULT_PORT = 6379;
    private static final Duration TIMEOUT = Duration.ofSeconds(1);

    private final Gson gson = new Gson();
    private final HostAndPort address;
    private final RedisClient redis;

    private RedisDirectory(URI url) {
        address = new HostAndPort(url.getHost(), url.getPort() < 0 ? DEFAULT_PORT : url.getPort());
        ConnectionPoolConfig pool = new ConnectionPoolConfig();
        pool.setMaxWait(TIMEOUT);
        pool.setJmxEnabled(false);
        DefaultJedisClientConfig client = DefaultJedisClientConfig.builder()
                .user(JedisURIHelper.getUser(url))
                .password(JedisURIHelper.getPassword(url))
                .database(JedisURIHelper.getDBIndex(url))
                .ssl(JedisURIHelper.isRedisSSLScheme(url))
                .timeoutMillis((int) TIMEOUT.toMillis())
                .build();
        redis = RedisClient.builder()
                .hostAndPort(address)
                .clientConfig(client)
                .poolConfig(pool)
                .build();
    }

    /** Fails unless Redis answers now. */
    public static RedisDirectory connect(String url) {
        RedisDirectory directory;
        try {
            URI parsed = new URI(url);
            if (parsed.getHost() == null
                    || !("redis".equals(parsed.getScheme()) || "rediss".equals(parsed.getScheme()))) {
                throw badUrl();
            }
            directory = new RedisDirectory(parsed);
        } catch (URISyntaxException | IllegalArgumentException e) {
            throw badUrl();
        }
        try {
            directory.nodes();
        } catch (DirectoryException e) {
            directory.close();
            throw e;
        }
        return directory;
    }

    /** The parser's own message would quote the URL, password and all. */
    private static DirectoryException badUrl() {
        return new DirectoryException(
                "the Redis URL is malformed; write it as redis://[user]:password@host:port/database");
    }

    @Override
    public void announce(NodeEntry node, Duration lease) {
        call(() -> redis.set(
                NODE + node.id(), gson.toJson(node), SetParams.setParams().px(lease.toMillis())));
        call(() -> redis.sadd(NODES, node.id()));
        call(() -> redis.pexpire(ROOMS + node.id(), lease.toMillis()));
    }

    @Override
    public void withdraw(String node) {
        call(() -> redis.del(NODE + node, ROOMS + node));
    }

    @Override
    public void put(String node, List<Listing> rooms) {
        if (!rooms.isEmpty()) {
            Map<String, String> fields = new HashMap<>();
            rooms.forEach(room -> fields.put(room.code(), gson.toJson(room)));
            call(() -> redis.hset(ROOMS + node, fields));
            call(() -> redis.pexpire(ROOMS + node, Math.max(0, redis.pttl(NODE + node))));
        }
    }

    @Override
    public void remove(String node, List<String> codes) {
        if (!codes.isEmpty()) {
            call(() -> redis.hdel(ROOMS + node, codes.toArray(String[]::new)));
        }
    }

    @Override
    public List<NodeEntry> nodes() {
        List<NodeEntry> nodes = new ArrayList<>();
        for (String id : call(() -> redis.smembers(NODES))) {
            Optional<NodeEntry> node =
                    call(() -> Optional.ofNullable(gson.fromJson(redis.get(NODE + id), NodeEntry.class)));
            node.ifPresentOrElse(nodes::add, () -> call(() -> redis.srem(NODES, id)));
        }
        return nodes;
    }

    @Override
    public List<Listing> roomsOf(String node) {
        return call(() -> redis.hvals(ROOMS + node).stream()
                .map(json -> gson.fromJson(json, Listing.class))
                .toList());
    }

    @Override
    public void close() {
        redis.close();
    }

    private <T> T call(Supplier<T> command) {
        try {
            return command.get();
        } catch (JedisConnectionException e) {
            // After a restart every pooled connection is dead, and each would fail one call.
            redis.getPool().clear();
            throw new DirectoryException("cannot reach Redis at " + address + "; check that it runs there");
        } catch (JedisException e) {
            throw new DirectoryException(
                    "Redis at " + address + " refused us; check the user, password and database in its URL");
        } catch (JsonParseException e) {
            throw new DirectoryException(
                    "Redis at " + address + " holds foreign data under hindsight:*; use another database");
        }
    }
}
