package dev.hindsight.server.tls;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The host's own PEM files. They are compared by content, since certbot changes a link and not a file. While the two do
 * not fit together, as halfway through a renewal, the last good pair serves.
 */
public final class CertificateFiles implements CertificateSource {
    private static final Logger LOG = LoggerFactory.getLogger(CertificateFiles.class);

    private Pem certificates;
    private Pem key;
    private volatile CertifiedKey current;
    private String lastProblem = "";

    public CertificateFiles(Path certificateFile, Path keyFile) throws IOException {
        certificates = Pem.read(certificateFile);
        key = Pem.read(keyFile);
        current = parse(certificates, key);
    }

    @Override
    public Optional<CertifiedKey> current() {
        return Optional.of(current);
    }

    @Override
    public boolean refresh() {
        try {
            Pem newCertificates = Pem.read(certificates.file());
            Pem newKey = Pem.read(key.file());
            boolean changed = !newCertificates.equals(certificates) || !newKey.equals(key);
            if (changed) {
                current = parse(newCertificates, newKey);
                certificates = newCertificates;
                key = newKey;
                LOG.info("Reloaded the certificate, which is valid until {}", current.expires());
            }
            lastProblem = "";
            return changed;
        } catch (IOException e) {
            if (!lastProblem.equals(e.getMessage())) {
                lastProblem = String.valueOf(e.getMessage());
                LOG.warn("The earlier certificate stays in use: {}", lastProblem);
            }
            return false;
        }
    }

    private static CertifiedKey parse(Pem certificates, Pem key) throws IOException {
        CertifiedKey parsed = new CertifiedKey(
                key.key(), certificates.certificates(), certificates.file().toString());
        if (parsed.expires().isBefore(Instant.now())) {
            LOG.warn(
                    "The certificate in {} expired at {}, so browsers refuse it; renew it",
                    certificates.file(),
                    parsed.expires());
        }
        return parsed;
    }
}
