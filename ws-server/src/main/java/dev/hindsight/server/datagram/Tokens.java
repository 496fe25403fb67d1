package dev.hindsight.server.datagram;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The single-use tokens that are on offer. Each player has at most one, so there are no more than WebSockets. */
final class Tokens {
    private static final int TOKEN_BYTES = 16;

    private record Offered(
            DatagramEndpoint player, @Nullable String origin, double madeMs) {}

    private final Map<String, Offered> offered = new ConcurrentHashMap<>();
    private final SecureRandom random = new SecureRandom();

    /** The origin is that of the page whose WebSocket was let in; null for a client that is no browser. */
    String issue(DatagramEndpoint player, @Nullable String origin, double nowMs) {
        byte[] secret = new byte[TOKEN_BYTES];
        random.nextBytes(secret);
        String token = HexFormat.of().formatHex(secret);
        offered.put(token, new Offered(player, origin, nowMs));
        return token;
    }

    /** Null for a refusal. One from another origin does not use the token up, so its owner does not notice. */
    @Nullable
    DatagramEndpoint redeem(String token, @Nullable String origin, double nowMs) {
        Offered offer = offered.get(token);
        boolean valid = offer != null
                && Objects.equals(offer.origin(), origin)
                && nowMs - offer.madeMs() < DatagramLimits.OFFER_MS
                && offered.remove(token, offer);
        return valid ? Objects.requireNonNull(offer).player() : null;
    }

    void revoke(String token) {
        offered.remove(token);
    }
}
