package dev.hindsight.server.http;

import dev.hindsight.server.tls.CertificateSource;
import java.net.InetSocketAddress;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/**
 * What turns the players' port into HTTPS.
 *
 * @param plainAddress where challenges are answered and all else is redirected, or null for nowhere
 * @param publicUrl where the redirect leads; null for the players' port
 * @param domain the host to which it then leads; null for the one that was asked for
 */
public record HttpsSettings(
        CertificateSource certificates,
        @Nullable InetSocketAddress plainAddress,
        @Nullable URI publicUrl,
        @Nullable String domain) {}
