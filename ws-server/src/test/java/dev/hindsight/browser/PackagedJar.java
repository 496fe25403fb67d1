package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.json.Json;

/** The packaged JAR as a user runs it: in a process of its own, from an empty folder, on a loopback port. */
final class PackagedJar implements AutoCloseable {
    private static final String READY = "Hindsight is ready at ";

    final String url;
    private final Process process;

    PackagedJar(String... options) throws IOException {
        this(0, options);
    }

    PackagedJar(int port, String... options) throws IOException {
        List<String> arguments =
                new ArrayList<>(List.of("serve", "--bind", "127.0.0.1", "--port", String.valueOf(port)));
        arguments.addAll(List.of(options));
        process = start(arguments);
        BufferedReader out = process.inputReader();
        String line = out.readLine();
        while (line != null && !line.contains(READY)) {
            line = out.readLine();
        }
        assertThat(line).as("the line that says that the server is ready").isNotNull();
        url = line.substring(line.indexOf(READY) + READY.length()).trim().replace("localhost", "127.0.0.1");
        // A full pipe would block the server's log.
        Thread drain = new Thread(() -> out.lines().forEach(ignored -> {}));
        drain.setDaemon(true);
        drain.start();
    }

    /** Runs a command to its end, and gives what it printed. */
    static String run(String... arguments) throws IOException, InterruptedException {
        Process process = start(List.of(arguments));
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }

    static Map<String, Object> report(String... arguments) throws IOException, InterruptedException {
        return parse(
                run(Stream.concat(Stream.of(arguments), Stream.of("--json")).toArray(String[]::new)));
    }

    /** Creates a room from a JSON body, and gives its code. */
    String createRoom(String options) throws IOException, InterruptedException {
        return (String) create(options).get("code");
    }

    /** Creates a room from a JSON body, and gives the whole answer. */
    Map<String, Object> create(String options) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(URI.create(url + "api/rooms"))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(options))
                .build();
        return parse(HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofString())
                .body());
    }

    private static Map<String, Object> parse(String json) {
        return new Json().toType(json, Json.MAP_TYPE);
    }

    private static Process start(List<String> arguments) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path jar = Path.of(System.getProperty("hindsight.jar", "target/hindsight.jar"))
                .toAbsolutePath();
        List<String> command = new ArrayList<>(List.of(java));
        if (arguments.get(0).equals("serve")) {
            // The optimising compiler would take a core from the browser, and a test ends before that pays.
            command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
        }
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(arguments);
        return new ProcessBuilder(command)
                .directory(Files.createTempDirectory(jar.getParent(), "empty").toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
