package dev.hindsight.server;

import com.google.gson.Gson;
import java.io.OutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Debian's Pebble, an ACME authority for tests, on loopback. Its own DNS server points every name at 127.0.0.1. */
final class Pebble implements AutoCloseable {
    private static final String STORE_PASSWORD = "changeit";

    /** Where it looks for the answer to a challenge, in place of port 80. */
    final int challengePort = Programs.freePort();

    final String directory;
    final X509Certificate root;
    private final Path trustStore;
    private final Process dns;
    private final Process authority;

    Pebble(Path folder, Duration certificateLife) throws Exception {
        String pebble = Programs.require("pebble");
        X509Certificate own = Certificates.selfSigned(folder);
        trustStore = folder.resolve("trusted.p12");
        try (OutputStream out = Files.newOutputStream(trustStore)) {
            Certificates.storeOf(own).store(out, STORE_PASSWORD.toCharArray());
        }
        int port = Programs.freePort();
        int managementPort = Programs.freePort();
        int dnsPort = Programs.freePort();
        directory = "https://127.0.0.1:" + port + "/dir";
        Map<String, Object> settings = Map.of(
                "listenAddress",
                "127.0.0.1:" + port,
                "managementListenAddress",
                "127.0.0.1:" + managementPort,
                "certificate",
                folder.resolve("fullchain.pem").toString(),
                "privateKey",
                folder.resolve("privkey.pem").toString(),
                "httpPort",
                challengePort,
                "certificateValidityPeriod",
                certificateLife.toSeconds());
        Path config = Files.writeString(folder.resolve("pebble.json"), new Gson().toJson(Map.of("pebble", settings)));
        dns = Programs.startListening(
                dnsPort,
                folder.resolve("dns.log"),
                Programs.require("pebble-challtestsrv"),
                "-dns01=127.0.0.1:" + dnsPort,
                "-management=127.0.0.1:" + Programs.freePort(),
                "-defaultIPv6=",
                "-http01=",
                "-https01=",
                "-tlsalpn01=");
        authority = Programs.startListening(
                managementPort,
                folder.resolve("pebble.log"),
                "env",
                "PEBBLE_VA_NOSLEEP=1",
                "PEBBLE_WFE_NONCEREJECT=0",
                pebble,
                "-config=" + config,
                "-dnsserver=127.0.0.1:" + dnsPort);
        Programs.awaitListening(port);
        root = Certificates.parse(HttpClient.newBuilder()
                .sslContext(Certificates.trusting(own))
                .build()
                .send(
                        HttpRequest.newBuilder(URI.create("https://127.0.0.1:" + managementPort + "/roots/0"))
                                .build(),
                        HttpResponse.BodyHandlers.ofString())
                .body());
    }

    /** Makes a JVM trust the directory. */
    List<String> jvmOptions() {
        return Stream.concat(
                        RunningJar.SHORT_LIVED.stream(),
                        Stream.of(
                                "-Djavax.net.ssl.trustStore=" + trustStore,
                                "-Djavax.net.ssl.trustStorePassword=" + STORE_PASSWORD))
                .toList();
    }

    @Override
    public void close() {
        Programs.stop(authority);
        Programs.stop(dns);
    }
}
