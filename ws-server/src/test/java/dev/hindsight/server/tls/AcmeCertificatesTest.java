package dev.hindsight.server.tls;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.server.Certificates;
import dev.hindsight.server.Programs;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.shredzone.acme4j.Problem;
import org.shredzone.acme4j.exception.AcmeRateLimitedException;
import org.shredzone.acme4j.exception.AcmeServerException;
import org.shredzone.acme4j.toolbox.JSON;

/** A stored certificate of 30 days, an authority that is down, and a clock that the test moves. */
class AcmeCertificatesTest {
    @TempDir
    private Path data;

    private AcmeSettings settings;
    private AcmeStore store;
    private CertifiedKey stored;
    private Instant now;

    @BeforeEach
    void storeACertificate(@TempDir Path files) throws Exception {
        settings = new AcmeSettings("a.test", URI.create("https://127.0.0.1:" + Programs.freePort() + "/dir"), null);
        Certificates.selfSigned(files);
        stored = new CertificateFiles(files.resolve("fullchain.pem"), files.resolve("privkey.pem"))
                .current()
                .orElseThrow();
        now = stored.expires().minus(Duration.ofDays(30));
        store = new AcmeStore(data, settings.domain());
        store.save(stored);
        store.save(AcmeState.issuedBy(settings.directory().toString(), stored, now));
    }

    @Test
    void asksNothingUntilAThirdOfItsLifeIsLeftAndServesItUntilItExpires() throws IOException {
        now = now.plus(Duration.ofDays(19));
        restart().refresh();
        assertThat(store.state().failures()).isZero();

        now = now.plus(Duration.ofDays(2));
        AcmeCertificates certificates = restart();
        assertThat(certificates.refresh()).isFalse();
        assertThat(store.state().lastProblem()).contains("cannot reach " + settings.directory());
        assertThat(certificates.current()).isPresent();

        now = now.plus(Duration.ofDays(10));
        assertThat(restart().current()).isEmpty();
    }

    @Test
    void retriesBackOffAcrossRestartsUpToAnHour() throws IOException {
        now = stored.renewalDue();
        List<Long> waits = new ArrayList<>();
        while (waits.size() < 11) {
            restart().refresh();
            restart().refresh();
            waits.add(Duration.between(now, store.state().nextTry()).toSeconds());
            now = store.state().nextTry();
        }
        assertThat(waits).containsExactly(10L, 20L, 40L, 80L, 160L, 320L, 640L, 1280L, 2560L, 3600L, 3600L);
    }

    @Test
    void anotherAuthorityIsAskedAtOnceWhileTheStoredCertificateServes() throws IOException {
        settings = new AcmeSettings("a.test", settings.directory().resolve("other"), null);
        AcmeCertificates certificates = restart();

        certificates.refresh();

        assertThat(store.state().failures()).isEqualTo(1);
        assertThat(certificates.current()).isPresent();
    }

    @Test
    void aDamagedCertificateOrStateIsAsGoodAsNone() throws IOException {
        Files.writeString(store.stateFile(), "failures=many");
        Files.writeString(store.stateFile().resolveSibling("certificate.pem"), "-----BEGIN PRIVATE KEY-----\nAB");
        AcmeCertificates certificates = restart();

        certificates.refresh();

        assertThat(certificates.current()).isEmpty();
        assertThat(store.state().failures()).isEqualTo(1);
    }

    @Test
    void aWrongClockDoesNotOrderAgainAndAgain() {
        Instant late = stored.expires();
        assertThat(AcmeState.issuedBy("directory", stored, late).mustWait("directory", late.plusSeconds(60)))
                .isTrue();
    }

    @Test
    void theWaitThatAnAuthorityAsksForIsKept() throws IOException {
        Instant tomorrow = now.plus(Duration.ofDays(1));
        AcmeFailure failure =
                AcmeFailure.of(new AcmeRateLimitedException(problem("rateLimited"), tomorrow, null), settings);

        assertThat(AcmeState.NONE.after(failure, "directory", now).nextTry()).isEqualTo(tomorrow);
    }

    @Test
    void aMissingDnsRecordIsNamedOnOneLine() throws IOException {
        assertThat(AcmeFailure.of(new AcmeServerException(problem("dns")), settings)
                        .sentence())
                .contains("no DNS record", "A and AAAA records of a.test", "one two");
    }

    private Problem problem(String type) throws IOException {
        return new Problem(
                JSON.fromMap(Map.of("type", "urn:ietf:params:acme:error:" + type, "detail", "one\ntwo")),
                settings.directory().toURL());
    }

    private AcmeCertificates restart() throws IOException {
        return new AcmeCertificates(settings, data, () -> now);
    }
}
