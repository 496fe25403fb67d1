package dev.hindsight.server.tls;

import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.shredzone.acme4j.exception.AcmeException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides when to order a certificate, and keeps the stored one in use until another has come. */
public final class AcmeCertificates implements CertificateSource {
    private static final Logger LOG = LoggerFactory.getLogger(AcmeCertificates.class);

    private final AcmeSettings settings;
    private final String directory;
    private final InstantSource clock;
    private final AcmeStore store;
    private final AcmeClient client;
    private volatile Optional<CertifiedKey> current;
    private AcmeState state;

    /** Reads the folder, and asks the authority nothing yet. */
    public AcmeCertificates(AcmeSettings settings, Path data, InstantSource clock) throws IOException {
        this.settings = settings;
        this.clock = clock;
        directory = settings.directory().toString();
        store = new AcmeStore(data, settings.domain());
        client = new AcmeClient(settings, store.accountKey());
        current = store.certificate().filter(stored -> stored.expires().isAfter(clock.instant()));
        state = store.state();
        if (isDue() && state.mustWait(directory, clock.instant())) {
            logProblem();
        }
    }

    @Override
    public Optional<CertifiedKey> current() {
        return current;
    }

    @Override
    public Optional<String> challengeAnswer(String token) {
        return client.challengeAnswer(token);
    }

    @Override
    public boolean refresh() {
        if (!isDue() || state.mustWait(directory, clock.instant())) {
            return false;
        }
        LOG.info("Ordering a certificate for {} from {}, under its terms of service", settings.domain(), directory);
        try {
            CertifiedKey issued = client.order();
            LOG.info("Got a certificate for {}, which is valid until {}", settings.domain(), issued.expires());
            current = Optional.of(issued);
            state = AcmeState.issuedBy(directory, issued, clock.instant());
            save();
            return true;
        } catch (AcmeException | GeneralSecurityException | IOException | RuntimeException e) {
            state = state.after(AcmeFailure.of(e, settings), directory, clock.instant());
            save();
            logProblem();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    /** A certificate from another directory, such as a staging one, is replaced at once. */
    private boolean isDue() {
        return current.isEmpty()
                || !clock.instant().isBefore(current.get().renewalDue())
                || !(state.issuer().isEmpty() || state.issuer().equals(directory));
    }

    private void save() {
        try {
            if (current.isPresent()) {
                store.save(current.get());
            }
            store.save(state);
        } catch (IOException e) {
            LOG.error(
                    "Cannot write under --data ({}), so a restart will ask the authority again; check the disk",
                    e.toString());
        }
    }

    private void logProblem() {
        Instant nextTry = state.nextTry().truncatedTo(ChronoUnit.SECONDS);
        LOG.error(
                "No new certificate for {}: {}. {}. The next try is at {}; to try sooner, delete {} and restart",
                settings.domain(),
                state.lastProblem(),
                current.map(stored -> "The stored one serves until " + stored.expires())
                        .orElse("HTTPS is not served yet"),
                nextTry,
                store.stateFile());
    }
}
