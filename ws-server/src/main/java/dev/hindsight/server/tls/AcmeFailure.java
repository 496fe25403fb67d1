package dev.hindsight.server.tls;

import java.time.Duration;
import java.time.Instant;
import javax.net.ssl.SSLException;
import org.shredzone.acme4j.Problem;
import org.shredzone.acme4j.exception.AcmeNetworkException;
import org.shredzone.acme4j.exception.AcmeRateLimitedException;
import org.shredzone.acme4j.exception.AcmeServerException;

/** Why no certificate came, what the host can do about it, and how soon it is worth asking again. */
record AcmeFailure(String sentence, Duration firstWait, Instant notBefore) {
    /** Doubling from here makes five tries in the first hour, which is as many failures as Let's Encrypt allows. */
    private static final Duration AFTER_REFUSAL = Duration.ofMinutes(2);

    private static final Duration AFTER_SILENCE = Duration.ofSeconds(10);
    private static final int LONGEST_DETAIL = 300;

    static AcmeFailure of(Exception cause, AcmeSettings settings) {
        if (cause instanceof AcmeServerException refusal) {
            Instant notBefore = cause instanceof AcmeRateLimitedException limit
                    ? limit.getRetryAfter().orElse(Instant.EPOCH)
                    : Instant.EPOCH;
            Problem problem = refusal.getProblem();
            return new AcmeFailure(
                    explain(problem, settings.domain()) + " (it said: " + plain(problem.toString()) + ")",
                    AFTER_REFUSAL,
                    notBefore);
        }
        if (cause instanceof AcmeNetworkException) {
            String sentence = cause.getCause() instanceof SSLException
                    ? "the certificate of " + settings.directory()
                            + " is not trusted; add its root to the JVM's trust store"
                    : "cannot reach " + settings.directory() + "; check --acme-directory and this machine's network";
            return new AcmeFailure(sentence, AFTER_SILENCE, Instant.EPOCH);
        }
        return new AcmeFailure(
                "the order at " + settings.directory() + " failed (" + plain(String.valueOf(cause.getMessage()))
                        + "); check --acme-directory, or wait for the authority to recover",
                AFTER_REFUSAL,
                Instant.EPOCH);
    }

    /** The types are those of RFC 8555, section 6.7. */
    private static String explain(Problem problem, String domain) {
        String pointDns = "point the A and AAAA records of " + domain + " at this machine";
        return switch (problem.getType().toString().replace("urn:ietf:params:acme:error:", "")) {
            case "dns" -> "the authority found no DNS record for the name; " + pointDns;
            case "connection" ->
                "the authority could not connect to port 80 of " + domain
                        + "; open port 80 in the firewall and lead it to --http-port, and " + pointDns;
            case "unauthorized", "incorrectResponse" ->
                "another server answered for the name, so its DNS record is probably wrong; " + pointDns
                        + ", and let nothing else serve port 80";
            case "caa" -> "a CAA record of " + domain + " forbids this authority; change that DNS record";
            case "rateLimited" ->
                "the authority has had too many requests; wait, and keep the --data folder between runs";
            case "rejectedIdentifier" -> "the authority gives no certificate for this name; check --domain";
            case "invalidContact", "unsupportedContact" ->
                "the authority does not take the address; check --acme-email";
            default -> "the authority refused";
        };
    }

    /** The authority may quote what a stranger's server sent it. */
    private static String plain(String detail) {
        return detail.substring(0, Math.min(detail.length(), LONGEST_DETAIL)).replaceAll("[\\p{Cc}\\p{Cf}]+", " ");
    }
}
