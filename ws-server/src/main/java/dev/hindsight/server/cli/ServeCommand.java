package dev.hindsight.server.cli;

import dev.hindsight.net.RewindCap;
import dev.hindsight.server.GameServer;
import dev.hindsight.server.directory.DirectoryException;
import dev.hindsight.server.directory.MemoryDirectory;
import dev.hindsight.server.directory.RedisDirectory;
import dev.hindsight.server.directory.RoomDirectory;
import dev.hindsight.server.host.MapLibrary;
import dev.hindsight.server.host.ReplayFolder;
import dev.hindsight.server.host.RoomRules;
import dev.hindsight.server.http.Addresses;
import dev.hindsight.server.http.Limits;
import dev.hindsight.server.http.SharedAddress;
import dev.hindsight.server.http.Site;
import dev.hindsight.server.http.WebSettings;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Host the game.",
        footer = "%nEach option is also an environment variable, such as HINDSIGHT_MAX_ROOMS. PORT is honoured.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ServeCommand implements Callable<Integer> {
    private static final int MOST_PORT = 65_535;
    private static final int DAY_SECONDS = 86_400;
    /** An invite has to fit the 123 bytes of a WebSocket's close reason. */
    private static final int LONGEST_PUBLIC_URL = 100;

    @Spec
    private CommandSpec command;

    @Option(names = "--port", paramLabel = "PORT", description = "For the pages and the game; 0 picks one (8080).")
    private int port = 8080;

    @Option(names = "--bind", paramLabel = "ADDRESS", description = "The address to listen on (all interfaces).")
    private String bind = "0.0.0.0";

    @Option(names = "--maps", paramLabel = "DIR", description = "Offer every .map in this folder too.")
    private @Nullable Path maps;

    @Option(names = "--replays", paramLabel = "DIR", description = "Record every match that had a person in it.")
    private @Nullable Path replays;

    @Option(
            names = "--replays-max",
            paramLabel = "MB",
            description = "Past this size the oldest replays are removed (1024).")
    private int replaysMaxMegabytes = 1024;

    @Option(
            names = "--max-rooms",
            paramLabel = "N",
            description = "Rooms in play, or emptied in the last 5 minutes (100).")
    private int maxRooms = 100;

    @Option(
            names = "--max-per-address",
            paramLabel = "N",
            description = "Players from one address (64). Loopback is exempt unless it is a trusted proxy.")
    private int maxPerAddress = 64;

    @Option(names = "--max-rewind", paramLabel = "MS", description = "How far back a shot may be judged (288).")
    private int maxRewindMs = 288;

    @Option(names = "--idle-warn", paramLabel = "S", description = "Warn a person who has been idle this long (60).")
    private int idleWarnSeconds = 60;

    @Option(
            names = "--idle-kick",
            paramLabel = "S",
            description = "Remove a person who has been idle this long; 0 never does (90).")
    private int idleKickSeconds = 90;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            description = "Where players reach this server, for invites and for other nodes.")
    private @Nullable String publicUrl;

    @Option(
            names = "--trusted-proxy",
            paramLabel = "ADDRESS",
            split = ",",
            description = "Believe X-Forwarded-For from these addresses or CIDR ranges.")
    private List<String> trustedProxies = new ArrayList<>();

    @Option(
            names = "--allow-origin",
            paramLabel = "ORIGIN",
            split = ",",
            description = "Let pages from these origins join, or * for all.")
    private List<String> allowedOrigins = new ArrayList<>();

    @Option(
            names = "--drain",
            paramLabel = "S",
            description = "On SIGTERM, let matches go on for at most this long (10).")
    private int drainSeconds = 10;

    @Option(names = "--metrics-port", paramLabel = "PORT", description = "Serve /metrics on this port (off).")
    private @Nullable Integer metricsPort;

    @Option(
            names = "--metrics-bind",
            paramLabel = "ADDRESS",
            description = "The address of the metrics port (127.0.0.1).")
    private String metricsBind = "127.0.0.1";

    @Option(
            names = "--redis",
            paramLabel = "URL",
            description = "Share one room directory with other JARs. Needs --public-url.")
    private @Nullable String redis;

    @Override
    public Integer call() throws Failure, InterruptedException {
        Duration drain = Duration.ofSeconds(Usage.inRange(command, "--drain", drainSeconds, 0, DAY_SECONDS));
        GameServer server = start();
        Runtime.getRuntime()
                .addShutdownHook(new Thread(
                        () -> {
                            server.drain(drain);
                            // A stop that was asked for is a success, which the JVM would report as 128 plus the
                            // signal.
                            Runtime.getRuntime().halt(0);
                        },
                        "drain"));
        announce(server);
        Thread.currentThread().join();
        return 0;
    }

    GameServer start() throws Failure {
        WebSettings web = webSettings();
        RoomRules rules = new RoomRules(
                Usage.inRange(command, "--max-rooms", maxRooms, 1, 10_000),
                Usage.inRange(command, "--max-rewind", maxRewindMs, 0, RewindCap.MAX_MS),
                Usage.inRange(command, "--idle-warn", idleWarnSeconds, 0, DAY_SECONDS),
                Usage.inRange(command, "--idle-kick", idleKickSeconds, 0, DAY_SECONDS));
        Usage.inRange(command, "--replays-max", replaysMaxMegabytes, 1, Integer.MAX_VALUE);
        if (redis != null && publicUrl == null) {
            throw Usage.error(command, "--redis needs --public-url, so that other nodes can send players here");
        }
        try {
            RoomDirectory directory = redis == null ? new MemoryDirectory() : RedisDirectory.connect(redis);
            return GameServer.start(web, rules, Site.bundled(), mapLibrary(), replayFolder(), directory, baseUrl());
        } catch (IOException | DirectoryException e) {
            throw new Failure(String.valueOf(e.getMessage()));
        }
    }

    private WebSettings webSettings() {
        List<String> origins = new ArrayList<>();
        for (String origin : allowedOrigins) {
            origins.add(
                    List.of("*", "null").contains(origin.strip())
                            ? origin
                            : Usage.baseUrl(command, "--allow-origin", origin.strip())
                                    .toString());
        }
        if (publicUrl != null) {
            origins.add(baseUrl());
        }
        Addresses addresses;
        try {
            addresses = new Addresses(trustedProxies.stream().map(String::strip).toList());
        } catch (IllegalArgumentException e) {
            throw Usage.error(command, "--trusted-proxy must be an IP address, or a range such as 10.0.0.0/8");
        }
        return new WebSettings(
                address("--bind", bind, "--port", port),
                metricsPort == null ? null : address("--metrics-bind", metricsBind, "--metrics-port", metricsPort),
                Usage.inRange(command, "--max-per-address", maxPerAddress, 1, Limits.CONNECTIONS),
                addresses,
                origins);
    }

    private InetSocketAddress address(String hostOption, String host, String portOption, int number) {
        InetSocketAddress address =
                new InetSocketAddress(host, Usage.inRange(command, portOption, number, 0, MOST_PORT));
        if (address.isUnresolved()) {
            throw Usage.error(command, hostOption + " must be an address of this machine, such as 127.0.0.1");
        }
        return address;
    }

    private String baseUrl() {
        String url = publicUrl == null
                ? "./"
                : Usage.baseUrl(command, "--public-url", publicUrl).toASCIIString();
        if (url.length() > LONGEST_PUBLIC_URL) {
            throw Usage.error(command, "--public-url may have at most " + LONGEST_PUBLIC_URL + " characters");
        }
        return url;
    }

    private MapLibrary mapLibrary() throws Failure {
        try {
            return new MapLibrary(maps);
        } catch (IOException e) {
            throw Failure.of("read --maps", Objects.requireNonNull(maps), e);
        }
    }

    private @Nullable ReplayFolder replayFolder() throws Failure {
        if (replays == null) {
            return null;
        }
        try {
            return new ReplayFolder(replays, (long) replaysMaxMegabytes << 20);
        } catch (IOException e) {
            throw Failure.of("use --replays", replays, e);
        }
    }

    private void announce(GameServer server) {
        PrintWriter out = command.commandLine().getOut();
        out.println("Hindsight is ready at http://localhost:" + server.port() + "/");
        out.println(
                publicUrl != null
                        ? "Share " + baseUrl()
                        : SharedAddress.of(new InetSocketAddress(bind, 0).getAddress(), server.port())
                                .map(url -> "Share " + url + " on your network")
                                .orElse("Only this machine can reach it"));
        if (server.metricsPort() >= 0) {
            out.println("Metrics are at http://" + metricsBind + ":" + server.metricsPort() + "/metrics");
        }
        out.flush();
    }
}
