package dev.hindsight.server.tls;

import java.util.Optional;

/** Where a server's certificate comes from. */
public interface CertificateSource {
    /** Empty until there is one. */
    Optional<CertifiedKey> current();

    /** Looks for a newer one, and says whether it found one. One thread calls it about once a second, and it may wait. */
    boolean refresh();

    /** The answer to an ACME HTTP-01 challenge that is under way. Any thread may ask. */
    default Optional<String> challengeAnswer(String token) {
        return Optional.empty();
    }
}
