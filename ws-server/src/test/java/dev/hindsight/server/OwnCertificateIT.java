package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.cert.X509Certificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** --tls-cert and --tls-key, with the links that certbot keeps. */
class OwnCertificateIT {
    @TempDir
    private Path folder;

    @Test
    void playsOverHttpsAndTakesARenewalMidMatch() throws Exception {
        X509Certificate first = Certificates.selfSigned(folder.resolve("first"));
        X509Certificate second = Certificates.selfSigned(folder.resolve("second"));
        HttpClient https = HttpClient.newBuilder()
                .sslContext(Certificates.trusting(first))
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        int httpPort = Programs.freePort();
        try (RunningJar jar = new RunningJar(
                        "--tls-cert=" + link("fullchain.pem", "first"),
                        "--tls-key=" + link("privkey.pem", "first"),
                        "--http-port=" + httpPort);
                TestClient player = new TestClient(https, jar.url, "", "").playing()) {
            URI plain = URI.create("http://127.0.0.1:" + httpPort + "/");
            HttpResponse<String> page = https.send(
                    HttpRequest.newBuilder(plain.resolve("?room=A%20B")).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(page.uri()).hasToString(jar.url + "?room=A%20B");
            assertThat(page.body()).contains("<hindsight-game");
            try (RawSocket unencrypted = new RawSocket(plain, "")) {
                assertThat(unencrypted.head).startsWith("HTTP/1.1 308");
            }

            link("fullchain.pem", "second");
            player.until("the half-done renewal is noticed", () -> jar.log().contains("does not match"));
            assertThat(Certificates.servedOn(jar.url.getPort(), first, second)).isEqualTo(first);
            link("privkey.pem", "second");
            player.until(
                    "the new certificate is served",
                    () -> Certificates.servedOn(jar.url.getPort(), first, second)
                            .equals(second));

            player.playing();
        }
    }

    private Path link(String name, String version) throws Exception {
        Path draft = Files.createSymbolicLink(folder.resolve("draft"), Path.of(version, name));
        return Files.move(draft, folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }
}
