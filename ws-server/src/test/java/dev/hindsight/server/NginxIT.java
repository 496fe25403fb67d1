package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.hindsight.server.datagram.DatagramClient;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays through deploy/nginx.conf, with only its port, name and certificate changed. */
class NginxIT {
    @TempDir
    private Path folder;

    @Test
    void playsUnderTlsAndAPrefixAndReturnsAfterTheProxyRestarts() throws Exception {
        String nginx = Programs.require("nginx");
        int port = Programs.freePort();
        URI url = URI.create("https://127.0.0.1:" + port + "/play/");
        HttpClient https = HttpClient.newBuilder()
                .sslContext(Certificates.trusting(Certificates.selfSigned(folder)))
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        try (RunningJar jar = new RunningJar(
                        "--trusted-proxy", "127.0.0.1", "--public-url", url.toString(), "--udp-port", "0");
                DatagramClient udp = new DatagramClient(1)) {
            String[] command = {
                nginx,
                "-p",
                folder.toString(),
                "-e",
                "stderr",
                "-c",
                configure(port, jar.url.getPort()).toString()
            };
            Process proxy = Programs.startListening(port, folder.resolve("log"), command);
            try {
                HttpResponse<String> page = https.send(
                        HttpRequest.newBuilder(url.resolve("/play?room=X")).build(),
                        HttpResponse.BodyHandlers.ofString());
                assertThat(page.uri()).isEqualTo(url.resolve("./?room=X"));
                assertThat(page.body()).contains("<hindsight-game server=\"./\"");

                HttpRequest create = HttpRequest.newBuilder(url.resolve("api/rooms"))
                        .header("Origin", "https://" + url.getAuthority())
                        .POST(HttpRequest.BodyPublishers.ofString("{}"))
                        .build();
                String invite = JsonParser.parseString(https.send(create, HttpResponse.BodyHandlers.ofString())
                                .body())
                        .getAsJsonObject()
                        .get("url")
                        .getAsString();
                assertThat(invite).startsWith(url + "?room=");
                String query = "?" + URI.create(invite).getQuery();
                TestClient before = new TestClient(https, url, query, "", udp).onDatagrams();

                Programs.stop(proxy);
                before.awaitClose();
                proxy = Programs.startListening(port, folder.resolve("log"), command);

                try (TestClient after =
                        new TestClient(https, url, query, before.client.welcome().token, udp).onDatagrams()) {
                    assertThat(after.client.welcome().playerId).isEqualTo(before.client.welcome().playerId);
                    assertThat(after.client.lobby().humans()).isEqualTo(1);
                }
            } finally {
                Programs.stop(proxy);
            }
        }
    }

    private Path configure(int port, int jarPort) throws IOException {
        String site = Files.readString(Path.of("../deploy/nginx.conf"))
                .replace("listen 443", "listen 127.0.0.1:" + port)
                .replace(":8080", ":" + jarPort)
                .replace("/etc/letsencrypt/live/example.org", folder.toString());
        String temporary = String.join(
                "",
                Stream.of("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                        .map(kind -> kind + "_temp_path " + kind + ";\n")
                        .toList());
        return Files.writeString(
                folder.resolve("nginx.conf"),
                "daemon off; pid nginx.pid; events {}\nhttp {\naccess_log off;\n" + temporary + site + "}\n");
    }
}
