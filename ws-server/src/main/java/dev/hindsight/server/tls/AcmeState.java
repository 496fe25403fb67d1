package dev.hindsight.server.tls;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/**
 * What must outlive a restart besides the certificate, so that a server that keeps restarting does not keep asking.
 *
 * @param issuer the directory that the stored certificate came from
 * @param askedAt the directory that was last asked, to which the wait applies
 */
record AcmeState(String issuer, String askedAt, int failures, Instant nextTry, String lastProblem) {
    static final AcmeState NONE = new AcmeState("", "", 0, Instant.EPOCH, "");
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);
    private static final int MOST_DOUBLINGS = 16;

    /** With a wrong clock a certificate may be due as it arrives, and that must not become an order every second. */
    static AcmeState issuedBy(String directory, CertifiedKey issued, Instant now) {
        return issued.renewalDue().isAfter(now)
                ? new AcmeState(directory, directory, 0, Instant.EPOCH, "")
                : new AcmeState(
                        directory,
                        directory,
                        0,
                        now.plus(LONGEST_WAIT),
                        "the last one was due for renewal as it came; check this machine's clock");
    }

    boolean mustWait(String directory, Instant now) {
        return askedAt.equals(directory) && now.isBefore(nextTry);
    }

    /** Each wait is twice the last, up to an hour, and never less than the authority has asked for. */
    AcmeState after(AcmeFailure failure, String directory, Instant now) {
        int earlier = askedAt.equals(directory) ? failures : 0;
        Duration doubled = failure.firstWait().multipliedBy(1L << Math.min(earlier, MOST_DOUBLINGS));
        Instant next = now.plus(Collections.min(List.of(doubled, LONGEST_WAIT)));
        return new AcmeState(
                issuer,
                directory,
                earlier + 1,
                Collections.max(List.of(next, failure.notBefore())),
                failure.sentence());
    }
}
