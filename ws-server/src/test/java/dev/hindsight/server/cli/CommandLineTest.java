package dev.hindsight.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--port 70000|2|--port must be from 0",
                "--udp-port maybe|2|a port number, or off",
                "--udp-port 70000|2|--udp-port must be from 0",
                "--udp-address example.org|2|a host and a port",
                "--udp-address example.org:0|2|must be from 1",
                "load --url http://127.0.0.1:1/ --transport pigeon|2|websocket or datagram",
                "--admin-token secret|2|from 16 to 256 characters",
                "--admin-token secret-secret-secr\u00e9t|2|printable ASCII",
                "--admin-tokn secret|2|--admin-tokn",
                "--admintoken=secret|2|--admintoken",
                "--data pom.xml|1|it is not a folder",
                "--frob|2|Unknown option",
                "dance|2|dance",
                "--redis redis://127.0.0.1:1|2|needs --public-url",
                "--trusted-proxy example.org|2|IP address",
                "--public-url example.org|2|URL such as",
                "--redsi redis://:secret@host|2|***@host",
                "--domain https://a.test --acme-directory https://127.0.0.1:1|2|one DNS name",
                "--domain ../a --acme-directory https://127.0.0.1:1|2|one DNS name",
                "--domain *.a.test --acme-directory https://127.0.0.1:1|2|one DNS name",
                "--domain 127.0.0.1 --acme-directory https://127.0.0.1:1|2|one DNS name",
                "--domain a.test --acme-directory http://127.0.0.1:1|2|--acme-directory must be",
                "--domain a.test --acme-directory https://127.0.0.1:1 --acme-email me|2|one address",
                "--domain a.test --acme-directory https://127.0.0.1:1 --tls-key k|2|either",
                "--domain a.test --acme-directory https://127.0.0.1:1 --port 80|2|must differ",
                "--domain a.test --acme-directory https://127.0.0.1:1 --data pom.xml|1|--data pom.xml",
                "--acme-email me@a.test|2|need --domain",
                "--http-port 8081|2|needs --domain or --tls-cert",
                "--tls-cert pom.xml|2|need each other",
                "--tls-cert missing.pem --tls-key pom.xml|1|missing.pem does not exist",
                "simulate --scenario picnic|2|roam",
                "simulate --mode payload --map arena|2|no payload path",
                "load|2|--url",
                "check-map missing.map|1|does not exist",
                "replay pom.xml|1|pom.xml",
                "check-map pom.xml|1|line 1"
            })
    void anErrorIsOneLineWithItsExitCode(String arguments, int exitCode, String cause) {
        assertThat(run(arguments.split(" "))).isEqualTo(exitCode);
        assertThat(err.toString()).hasLineCount(1).contains(cause).doesNotContain("secret");
        assertThat(out.toString()).isEmpty();
    }

    @Test
    void theVariablesThatKubernetesSetsForAServiceAreNoOptions() {
        environment.putAll(Map.of(
                "HINDSIGHT_PORT", "tcp://10.0.0.1:80", "HINDSIGHT_UDP_PORT", "udp://10.0.0.2:80", "PORT", "70001"));

        run();

        assertThat(err.toString()).contains("--port must be from 0 to 65535, but is 70001");
    }

    @Test
    void aFlagWinsOverItsVariableAndThatOverPort() {
        environment.put("PORT", "70001");
        run();
        environment.put("HINDSIGHT_PORT", "70002");
        run();
        run("--port", "70003");

        assertThat(err.toString()).containsSubsequence("70001", "70002", "70003");
    }

    @Test
    void helpNamesEveryCommandAndTheOptionsOfServe() {
        assertThat(run("--help")).isZero();
        assertThat(out.toString()).contains("simulate", "check-map", "replay", "export", "load", "--max-rooms");
    }

    @Test
    void checkMapReportsWhatItFound() {
        JsonObject report = json("check-map", "foundry", "--json");

        assertThat(report.keySet())
                .contains("brushes", "solids", "triangles", "spawns", "movers", "bounds", "geometryHash", "warnings");
        assertThat(report.get("payload").getAsBoolean()).isTrue();
    }

    @Test
    void aRecordedSimulationIsDescribedAlsoWhenCutShort() throws IOException {
        Path file = folder.resolve("run");
        JsonObject simulated = json(
                "simulate",
                "--scenario",
                "match",
                "--clients",
                "2",
                "--seconds",
                "8",
                "--max-rewind",
                "100",
                "--record",
                file.toString(),
                "--json");
        assertThat(simulated.get("winner").isJsonNull()).isTrue();

        assertThat(json("replay", file.toString(), "--json").get("complete").getAsBoolean())
                .isTrue();
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 200));
        assertThat(json("replay", file.toString(), "--json").get("complete").getAsBoolean())
                .isFalse();
    }

    @Test
    void aTraceHasARowForEachClientAndCountedTick() throws IOException {
        Path file = folder.resolve("trace.csv");
        JsonObject report = json(
                "simulate",
                "--clients",
                "2",
                "--seconds",
                "6",
                "--snapshot-every",
                "4",
                "--trace",
                file.toString(),
                "--json");

        List<String> lines = Files.readAllLines(file);
        assertThat(lines.get(0)).startsWith("tick,client,").contains("inputDelayMs");
        assertThat(lines).hasSize(1 + report.get("clientTicks").getAsInt());
        assertThat(lines)
                .allMatch(line -> line.split(",", -1).length == lines.get(0).split(",").length);
    }

    private JsonObject json(String... arguments) {
        out.getBuffer().setLength(0);
        assertThat(run(arguments)).as(err.toString()).isZero();
        return JsonParser.parseString(out.toString()).getAsJsonObject();
    }

    private int run(String... arguments) {
        return Main.commandLine(environment)
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Main.withDefaultCommand(arguments));
    }
}
