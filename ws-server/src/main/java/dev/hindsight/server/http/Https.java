package dev.hindsight.server.http;

import dev.hindsight.server.tls.CertificateSource;
import dev.hindsight.server.tls.CertifiedKey;
import java.security.KeyStore;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.server.ConnectionFactory;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.SecureRequestCustomizer;
import org.eclipse.jetty.server.SslConnectionFactory;
import org.eclipse.jetty.util.ssl.SslContextFactory;
import org.jspecify.annotations.Nullable;

/** Gives Jetty the certificate, and each new one. Only new connections see a change, so no player is dropped. */
final class Https {
    private final CertificateSource source;
    private final SslContextFactory.Server context = new SslContextFactory.Server();
    private volatile @Nullable KeyStore served;

    /** Until the source has a certificate, handshakes fail. */
    Https(CertificateSource source) {
        this.source = source;
        served = source.current().map(CertifiedKey::keyStore).orElse(null);
        context.setKeyStorePassword(CertifiedKey.STORE_PASSWORD);
        context.setKeyStore(served);
    }

    ConnectionFactory[] protocols(HttpConfiguration plain) {
        HttpConfiguration secure = new HttpConfiguration(plain);
        // There is one site and one certificate, so a health check may ask by address.
        secure.addCustomizer(new SecureRequestCustomizer(/* sniHostCheck= */ false));
        return new ConnectionFactory[] {
            new SslConnectionFactory(context, HttpVersion.HTTP_1_1.asString()), new HttpConnectionFactory(secure)
        };
    }

    boolean hasCertificate() {
        return served != null;
    }

    /** It may wait for an authority. */
    void refresh() {
        if (source.refresh()) {
            KeyStore store = source.current().orElseThrow().keyStore();
            try {
                context.reload(factory -> factory.setKeyStore(store));
            } catch (Exception e) {
                throw new IllegalStateException("Jetty did not take the new certificate", e);
            }
            served = store;
        }
    }
}
