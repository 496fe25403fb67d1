package dev.hindsight.server.tls;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A private key and its chain of certificates, the server's own first. One exists only if the two belong together. */
public final class CertifiedKey {
    /** A key store needs a password, though this one never leaves memory. */
    public static final String STORE_PASSWORD = "in-memory";

    private final PrivateKey key;
    private final List<X509Certificate> chain;
    private final KeyStore store;

    /** The origin names the files or the authority, for an error's message. */
    CertifiedKey(PrivateKey key, List<X509Certificate> chain, String origin) throws IOException {
        this.key = key;
        this.chain = List.copyOf(chain);
        if (!signs(key, chain.get(0))) {
            throw new IOException(
                    "the key does not match the certificate in " + origin
                            + "; give the key that the certificate was made for, and put the server's own certificate first in its file");
        }
        try {
            store = KeyStore.getInstance("PKCS12");
            store.load(null, null);
            store.setKeyEntry("server", key, STORE_PASSWORD.toCharArray(), chain.toArray(X509Certificate[]::new));
        } catch (GeneralSecurityException e) {
            throw new IOException(
                    "the certificates in " + origin
                            + " are no chain; each must be followed by its issuer's, as in fullchain.pem",
                    e);
        }
    }

    public KeyStore keyStore() {
        return store;
    }

    Instant expires() {
        return chain.get(0).getNotAfter().toInstant();
    }

    /** When a third of its life is left, which suits certificates of days as well as of months. */
    Instant renewalDue() {
        return expires()
                .minus(Duration.between(chain.get(0).getNotBefore().toInstant(), expires())
                        .dividedBy(3));
    }

    String toPem() throws IOException {
        return Pem.write(key, chain);
    }

    private static boolean signs(PrivateKey key, X509Certificate certificate) {
        try {
            Signature signature =
                    Signature.getInstance(key.getAlgorithm().equals("RSA") ? "SHA256withRSA" : "SHA256withECDSA");
            signature.initSign(key);
            byte[] signed = signature.sign();
            signature.initVerify(certificate.getPublicKey());
            return signature.verify(signed);
        } catch (GeneralSecurityException ofAnotherKind) {
            return false;
        }
    }
}
