package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.bench.Town;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.RoomSettings;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Well-formed requests that cost much, against the heap and the options of the systemd unit. */
class BudgetsIT {
    private static final List<String> UNIT =
            List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:+ExitOnOutOfMemoryError", "-XX:TieredStopAtLevel=1");
    private static final Hello HELLO = Hello.player("", "flint");
    private static final String FROM = "X-Forwarded-For";
    private static RunningJar jar;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        Path maps = Files.createDirectory(folder.resolve("maps"));
        // 1.8 MB, with 42,000 nodes; and 193,000 nodes each.
        Files.write(maps.resolve("a-town.map"), Town.of(4500));
        for (String copy : List.of("floor1", "floor2", "floor3")) {
            Files.copy(Path.of("src/test/maps/huge-floor.map"), maps.resolve(copy + ".map"));
        }
        jar = new RunningJar(
                UNIT,
                "--maps",
                maps.toString(),
                "--replays",
                folder.resolve("replays").toString(),
                "--trusted-proxy",
                "127.0.0.1",
                "--max-rooms",
                "1000");
    }

    @AfterAll
    static void stop() throws IOException {
        jar.close();
    }

    @Test
    void mapsThatDoNotFitAreLeftOutWithAMessage() throws IOException {
        assertThat(jar.get("api/maps").body()).contains("a-town", "floor1").doesNotContain("floor3");
        assertThat(jar.log()).contains("Map floor3 is left out: it is too large");
    }

    @ParameterizedTest
    @CsvSource({"a-town, 198.51.100.", "floor1, 203.0.113."})
    void recordedBotMatchesOnALargeMapStayWithinTheirBudget(String map, String network) throws IOException {
        for (int room = 0; room < 70; room++) {
            try (RawSocket socket = socketTo(createRoom(map, 12, network + room), network + room)) {
                assertThat(socket.join(HELLO, 1)).isNull();
            }
        }

        assertThat(jar.compactedHeapMegabytes()).isLessThan(256 * 5 / 8.0);
        assertThat(jar.metric("budget_used{budget=\"matches\"}"))
                .isPositive()
                .isLessThanOrEqualTo(jar.metric("budget_limit{budget=\"matches\"}"));
        assertThat(jar.log()).doesNotContain("ERROR", "Recording stops");
    }

    @Test
    void rejoiningAgainAndAgainGetsALargeMapOnlyAFewTimes() throws IOException {
        String code = createRoom("a-town", 0, "192.0.2.1");
        double before = jar.metric("sent_bytes_total");
        RawSocket.Closing last = null;
        for (int rejoin = 0; rejoin < 100; rejoin++) {
            try (RawSocket socket = socketTo(code, "192.0.2.1")) {
                last = socket.join(HELLO, 1);
            }
        }

        assertThat(jar.metric("sent_bytes_total") - before).isLessThan(8 << 20);
        assertThat(last).isNotNull();
        assertThat(last.reason()).contains("large maps too often");
        try (RawSocket another = socketTo(code, "192.0.2.2")) {
            assertThat(another.join(HELLO, 1)).isNull();
        }
    }

    @Test
    void aHostWhoFlipsMapsIsToldToWait() throws IOException {
        String code = createRoom("arena", 0, "192.0.2.3");
        List<RawSocket> audience = new ArrayList<>();
        try (TestClient host = new TestClient(jar.url, "?room=" + code).playing()) {
            while (audience.size() < 23) {
                audience.add(socketTo(code, "192.0.2.3"));
                assertThat(audience.get(audience.size() - 1).join(HELLO, 1)).isNull();
            }
            RoomSettings first = host.client.lobby().settings;
            host.client.request(Request.of(first.withMap("a-town", first.mode())));
            host.client.request(Request.of(first));

            host.until(
                    "the second change is refused",
                    () -> String.valueOf(host.client.chat.poll()).contains("changed too often"));
            assertThat(host.client.welcome().mapName).isEqualTo("a-town");
        } finally {
            for (RawSocket socket : audience) {
                socket.close();
            }
        }
    }

    @Test
    void downloadsAreLimitedByAddress(@TempDir Path folder) throws IOException {
        Path replay = folder.resolve("hindsight-20200101-000000-000-" + "0".repeat(32) + Format.EXTENSION);
        lengthen(replay, 160);
        try (RunningJar own = new RunningJar("--replays", folder.toString(), "--trusted-proxy", "127.0.0.1")) {
            HttpRequest download = HttpRequest.newBuilder(own.url.resolve("replays/" + replay.getFileName()))
                    .header(FROM, "192.0.2.1")
                    .build();

            assertThat(TestClient.HTTP
                            .sendAsync(download, HttpResponse.BodyHandlers.discarding())
                            .join()
                            .statusCode())
                    .isEqualTo(200);
            assertThat(own.get("", FROM, "192.0.2.1").body()).contains("downloaded too much");
            assertThat(own.get("", FROM, "192.0.2.2").statusCode()).isEqualTo(200);
        }
    }

    @Test
    void replayReadsAFileOfHalfTheHeapAndExplainsALargerOne(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("long" + Format.EXTENSION);
        assertThat(RunningJar.run("simulate", "--scenario", "match", "--seconds", "1", "--record", file.toString())
                        .exitCode())
                .isZero();

        lengthen(file, 130);
        assertThat(RunningJar.run("replay", file.toString(), "--json")
                        .json()
                        .get("ticks")
                        .getAsInt())
                .isPositive();
        lengthen(file, 250);
        assertThat(RunningJar.run("replay", file.toString()).err())
                .hasLineCount(1)
                .contains("-Xmx");
        lengthen(file, 3000);
        assertThat(RunningJar.run("replay", file.toString()).err())
                .hasLineCount(1)
                .contains("larger than the 256 MB");
    }

    private static void lengthen(Path file, long megabytes) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(megabytes << 20);
        }
    }

    private static String createRoom(String map, int bots, String address) {
        return jar.createRoom("{\"private\": true, \"map\": \"" + map + "\", \"bots\": " + bots + "}", FROM, address);
    }

    private static RawSocket socketTo(String code, String address) throws IOException {
        return new RawSocket(jar.url, "?room=" + code, FROM + ": " + address);
    }
}
