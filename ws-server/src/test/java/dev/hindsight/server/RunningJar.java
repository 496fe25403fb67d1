package dev.hindsight.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged JAR, serving on loopback from an empty folder, with a small heap. */
public final class RunningJar implements AutoCloseable {
    private static final Pattern READY =
            Pattern.compile("Hindsight is ready at (https?)://[^:]+:(\\d+)/[\\s\\S]*Metrics are at (\\S+)\\s");

    public static final String ADMIN_TOKEN = "a-token-for-the-tests";

    /** A test's server is gone before the optimising compiler would pay for itself. */
    static final List<String> SHORT_LIVED = List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    /** How a command ended. */
    public record Outcome(int exitCode, String out, String err) {
        public JsonObject json() {
            check(exitCode == 0, err);
            return JsonParser.parseString(out).getAsJsonObject();
        }
    }

    public final Process process;
    public final URI url;
    public final URI metricsUrl;
    private final Path log = Files.createTempFile("hindsight", ".log");
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public RunningJar(String... options) throws IOException {
        this(SHORT_LIVED, options);
    }

    public RunningJar(List<String> jvmOptions, String... options) throws IOException {
        process = start(log, jvmOptions, options);
        Waits.until("the server is ready", () -> READY.matcher(log()).find() || !process.isAlive());
        Matcher ready = READY.matcher(log());
        check(ready.find(), log());
        url = URI.create(ready.group(1) + "://127.0.0.1:" + ready.group(2) + "/");
        metricsUrl = URI.create(ready.group(3));
    }

    /** Starts a server on loopback, and does not wait for it. */
    static Process start(Path log, List<String> jvmOptions, String... options) throws IOException {
        ProcessBuilder builder =
                java(jvmOptions, options).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().putAll(Map.of("HINDSIGHT_BIND", "127.0.0.1", "PORT", "0", "HINDSIGHT_METRICS_PORT", "0"));
        return builder.start();
    }

    /** Runs a command to its end. */
    public static Outcome run(String... arguments) throws IOException {
        Process process = java(SHORT_LIVED, arguments).start();
        try {
            CompletableFuture<String> out = textOf(process.getInputStream());
            CompletableFuture<String> err = textOf(process.getErrorStream());
            return new Outcome(
                    process.onExit().orTimeout(30, TimeUnit.MINUTES).join().exitValue(), out.join(), err.join());
        } finally {
            process.destroyForcibly();
        }
    }

    /** Headers are names and values in turn. */
    public HttpResponse<String> get(String route, String... headers) {
        return send(HttpRequest.newBuilder(url.resolve(route)), headers);
    }

    public HttpResponse<String> post(String body, String... headers) {
        return send(
                HttpRequest.newBuilder(url.resolve("api/rooms")).POST(HttpRequest.BodyPublishers.ofString(body)),
                headers);
    }

    public HttpResponse<String> send(HttpRequest.Builder request, String... headers) {
        return http.sendAsync(
                        (headers.length == 0 ? request : request.headers(headers)).build(),
                        HttpResponse.BodyHandlers.ofString())
                .join();
    }

    /** Calls the admin's API with {@link #ADMIN_TOKEN}. */
    public HttpResponse<String> admin(String method, String route, String body) {
        return send(
                HttpRequest.newBuilder(url.resolve("api/admin/" + route))
                        .method(method, HttpRequest.BodyPublishers.ofString(body)),
                "Authorization",
                "Bearer " + ADMIN_TOKEN);
    }

    /** Gives the new room's code. */
    public String createRoom(String body, String... headers) {
        HttpResponse<String> response = post(body, headers);
        check(response.statusCode() == 200, response.body());
        return JsonParser.parseString(response.body())
                .getAsJsonObject()
                .get("code")
                .getAsString();
    }

    /** Each sample by its name and labels. */
    public Map<String, Double> metrics() {
        Map<String, Double> samples = new LinkedHashMap<>();
        send(HttpRequest.newBuilder(metricsUrl))
                .body()
                .lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(line -> {
                    int space = line.lastIndexOf(' ');
                    samples.put(line.substring(0, space), Double.valueOf(line.substring(space + 1)));
                });
        return samples;
    }

    public double metric(String name) {
        return metrics().get("hindsight_" + name);
    }

    /** The objects that a full collection leaves. The heap's own gauge would add what is allocated before it is read. */
    public double liveHeapMegabytes() throws IOException {
        Process jcmd = new ProcessBuilder(tool("jcmd"), Long.toString(process.pid()), "GC.class_histogram").start();
        String histogram = textOf(jcmd.getInputStream()).join();
        Matcher total = Pattern.compile("(?m)^Total +\\d+ +(\\d+)").matcher(histogram);
        check(total.find(), histogram);
        return Double.parseDouble(total.group(1)) / (1 << 20);
    }

    /** The serial collector leaves up to 5% of the old generation as dead space, and clears it on every fourth collection. */
    public double compactedHeapMegabytes() throws IOException {
        double least = Double.MAX_VALUE;
        for (int collection = 0; collection < 4; collection++) {
            least = Math.min(least, liveHeapMegabytes());
        }
        return least;
    }

    public int udpPort() throws IOException {
        Matcher line = Pattern.compile("Datagrams use UDP port (\\d+)").matcher(log());
        check(line.find(), log());
        return Integer.parseInt(line.group(1));
    }

    public String log() throws IOException {
        return Files.readString(log);
    }

    @Override
    public void close() throws IOException {
        process.destroyForcibly().onExit().join();
        Files.deleteIfExists(log);
    }

    public static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    /** The benchmarks use this class too, and run without the test libraries. */
    private static void check(boolean condition, String otherwise) {
        if (!condition) {
            throw new AssertionError(otherwise);
        }
    }

    private static ProcessBuilder java(List<String> jvmOptions, String... arguments) {
        List<String> command = new ArrayList<>(List.of(tool("java")));
        command.addAll(jvmOptions);
        command.addAll(List.of(
                "-jar",
                Path.of(System.getProperty("hindsight.jar")).toAbsolutePath().toString()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(Path.of(System.getProperty("java.io.tmpdir")).toFile());
    }

    private static CompletableFuture<String> textOf(InputStream stream) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try (stream) {
                        return new String(stream.readAllBytes(), UTF_8);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                task -> new Thread(task).start());
    }
}
