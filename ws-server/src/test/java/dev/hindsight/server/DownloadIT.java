package dev.hindsight.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.level.ShippedMaps;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a first visit downloads before it can play, as the JAR sends it, with the headers. The sizes are exact, so this guards them. */
class DownloadIT {
    private static final int BUDGET_BYTES = 300_000;

    /** Left for the list of rooms, the socket's handshake and the first snapshots, whose size depends on the moment. */
    private static final int JOINING_BYTES = 4000;

    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final String FOR_BOTH =
            "index\\.html|hindsight\\.js|assets/((page|icon|range)\\..*|game\\..*\\.json)";

    @ParameterizedTest
    @CsvSource({"wasm, assets/(online.*\\.wasm|wasm-runtime.*\\.js)", "js, assets/online.*\\.js"})
    void theFirstPlayableFrameFitsTheBudget(String backend, String ownFiles) throws Exception {
        List<String> files = siteFiles()
                .filter(file -> file.matches(FOR_BOTH) || file.matches(ownFiles))
                .toList();
        assertThat(files).as("the JAR holds the client").anyMatch(file -> file.matches("assets/online.*"));

        try (RunningJar jar = new RunningJar()) {
            int overHttps = bytesOf(jar, files, "gzip, deflate, br, zstd");
            int overHttp = bytesOf(jar, files, "gzip, deflate");
            System.out.printf(
                    Locale.ROOT,
                    "%s: %,d bytes to the first playable frame with Brotli, and %,d with gzip%n",
                    backend,
                    overHttps,
                    overHttp);
            assertThat(overHttps)
                    .isLessThanOrEqualTo(BUDGET_BYTES - JOINING_BYTES)
                    .isLessThan(overHttp);
        }
    }

    /** With the largest shipped map, and the range, which the menu shows when it cannot know the map. */
    private static int bytesOf(RunningJar jar, List<String> files, String acceptEncoding) throws Exception {
        int bytes = 0;
        for (String map : ShippedMaps.NAMES) {
            String file = siteFiles()
                    .filter(name -> name.startsWith("assets/" + map + "."))
                    .findAny()
                    .orElseThrow();
            bytes = Math.max(bytes, bytesOf(jar, file, acceptEncoding));
        }
        for (String file : files) {
            bytes += bytesOf(jar, file, acceptEncoding);
        }
        return bytes;
    }

    private static int bytesOf(RunningJar jar, String file, String acceptEncoding) throws Exception {
        HttpRequest request = HttpRequest.newBuilder(jar.url.resolve(file))
                .header("Accept-Encoding", acceptEncoding)
                .build();
        HttpResponse<byte[]> response = HTTP.send(request, HttpResponse.BodyHandlers.ofByteArray());
        assertThat(response.statusCode()).as(file).isEqualTo(200);
        StringBuilder head = new StringBuilder("HTTP/1.1 200 OK\r\n\r\n");
        response.headers()
                .map()
                .forEach((name, values) -> values.forEach(value -> head.append(name + ": " + value + "\r\n")));
        return head.length() + response.body().length;
    }

    private static Stream<String> siteFiles() throws IOException {
        try (ZipFile jar = new ZipFile(System.getProperty("hindsight.jar"))) {
            return new String(jar.getInputStream(jar.getEntry("web/files.txt")).readAllBytes(), UTF_8).lines();
        }
    }
}
