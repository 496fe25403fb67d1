package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** --domain, against an authority on loopback. */
@Execution(ExecutionMode.CONCURRENT)
class AcmeIT {
    private static final String DOMAIN = "play.hindsight.test";
    private static final Duration LONG_LIFE = Duration.ofDays(90);

    /** A player must join before it is over, and the test waits for two thirds of it. */
    private static final int SHORT_LIFE_SECONDS = 30;

    private String domain = "Play.Hindsight.test.";

    @TempDir
    private Path folder;

    @Test
    void getsACertificateKeepsItPrivateRedirectsAndRestartsWithoutTheAuthority() throws Exception {
        try (Pebble pebble = new Pebble(folder, LONG_LIFE)) {
            X509Certificate issued;
            try (RunningJar jar = serve(pebble)) {
                issued = Certificates.servedOn(jar.url.getPort(), pebble.root);
                assertThat(issued.getSubjectAlternativeNames()).containsExactly(List.of(2, DOMAIN));
                assertThat(jar.log()).contains("Share https://" + DOMAIN + ":" + jar.url.getPort() + "/");
                assertThat(plainGet(pebble.challengePort, "/?room=X").headers().firstValue("Location"))
                        .hasValue("https://" + DOMAIN + ":" + jar.url.getPort() + "/?room=X");
                assertThat(plainGet(pebble.challengePort, "/.well-known/acme-challenge/guess")
                                .statusCode())
                        .isEqualTo(404);
            }
            try (Stream<Path> stored = Files.walk(stored())) {
                assertThat(stored.toList())
                        .hasSize(4)
                        .allSatisfy(
                                path -> assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                                        .endsWith("------"));
            }

            pebble.close();
            try (RunningJar jar = serve(pebble)) {
                assertThat(Certificates.servedOn(jar.url.getPort(), pebble.root))
                        .isEqualTo(issued);
            }
        }
    }

    @Test
    void renewsMidMatchAndDropsNobody() throws Exception {
        // The player's client checks the name, so it must be one that this machine can look up.
        domain = "localhost";
        try (Pebble pebble = new Pebble(folder, Duration.ofSeconds(SHORT_LIFE_SECONDS));
                RunningJar jar = serve(pebble)) {
            int port = jar.url.getPort();
            HttpClient https = HttpClient.newBuilder()
                    .sslContext(Certificates.trusting(pebble.root))
                    .build();
            try (TestClient player =
                    new TestClient(https, URI.create("https://localhost:" + port + "/"), "", "").playing()) {
                X509Certificate first = Certificates.servedOn(port, pebble.root);

                player.until("a new certificate is served", () -> servesAnother(port, first, pebble));

                player.playing();
            }
        }
    }

    @Test
    void aClosedPortIsNamedAndARestartDoesNotAskAgainAtOnce() throws Exception {
        try (Pebble pebble = new Pebble(folder, LONG_LIFE)) {
            int elsewhere = Programs.freePort();
            String first = logOfFailure(pebble.jvmOptions(), pebble, elsewhere);
            assertThat(first)
                    .contains("Ordering", "could not connect to port 80", "firewall")
                    .doesNotContain("is ready");

            String second = logOfFailure(pebble.jvmOptions(), pebble, elsewhere);
            assertThat(second)
                    .contains(
                            first.substring(first.indexOf("No new certificate")).strip());
        }
    }

    @Test
    void aNameThatLeadsToAnotherServerIsBlamedOnItsDnsRecord() throws Exception {
        try (Pebble pebble = new Pebble(folder, LONG_LIFE)) {
            HttpServer other =
                    HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), pebble.challengePort), 0);
            other.start();
            try {
                assertThat(logOfFailure(pebble.jvmOptions(), pebble, Programs.freePort()))
                        .contains("DNS record is probably wrong", "A and AAAA records of " + DOMAIN);
            } finally {
                other.stop(0);
            }
        }
    }

    @Test
    void aDirectoryThatTheJvmDoesNotTrustIsNotUsed() throws Exception {
        try (Pebble pebble = new Pebble(folder, LONG_LIFE)) {
            assertThat(logOfFailure(RunningJar.SHORT_LIVED, pebble, pebble.challengePort))
                    .contains("is not trusted", "trust store");
        }
    }

    private static boolean servesAnother(int port, X509Certificate first, Pebble pebble) throws Exception {
        try {
            return !Certificates.servedOn(port, pebble.root).equals(first);
        } catch (SSLHandshakeException expired) {
            // On a slow machine the first may run out before its renewal is done.
            return false;
        }
    }

    private RunningJar serve(Pebble pebble) throws IOException {
        return new RunningJar(pebble.jvmOptions(), options(pebble, pebble.challengePort));
    }

    /** The server stays up, to try again, and tells visitors meanwhile. */
    private String logOfFailure(List<String> jvmOptions, Pebble pebble, int httpPort) throws Exception {
        Path log = folder.resolve("server.log");
        Process server = RunningJar.start(log, jvmOptions, options(pebble, httpPort));
        try {
            Waits.until("it reports a failure", () -> Files.readString(log).contains("and restart"));
            Programs.awaitListening(httpPort);
            assertThat(plainGet(httpPort, "/").statusCode()).isEqualTo(503);
            return Files.readString(log);
        } finally {
            Programs.stop(server);
        }
    }

    private String[] options(Pebble pebble, int httpPort) {
        return new String[] {
            "--domain=" + domain,
            "--acme-directory=" + pebble.directory,
            "--acme-email=host@hindsight.test",
            "--http-port=" + httpPort,
            "--data=" + folder.resolve("data")
        };
    }

    private Path stored() {
        return folder.resolve("data/certificates").resolve(DOMAIN);
    }

    private static HttpResponse<String> plainGet(int port, String path) throws IOException, InterruptedException {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path))
                                .build(),
                        HttpResponse.BodyHandlers.ofString());
    }
}
