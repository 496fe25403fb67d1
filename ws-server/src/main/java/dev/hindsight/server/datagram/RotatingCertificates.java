package dev.hindsight.server.datagram;

import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.security.spec.ECGenParameterSpec;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Date;
import java.util.List;
import javax.security.auth.x500.X500Principal;
import org.bouncycastle.asn1.x509.BasicConstraints;
import org.bouncycastle.asn1.x509.Extension;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.operator.OperatorCreationException;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;

/**
 * Self-signed certificates, which a browser trusts by their hashes if they are ECDSA P-256 and valid for at most 14 days.
 * The next is made in advance and offered too, so that an offer made just before a rotation still works.
 */
final class RotatingCertificates {
    private static final Duration IN_USE = Duration.ofDays(5);
    private static final Duration VALID = Duration.ofDays(13);
    /** For clients whose clocks are behind. */
    private static final Duration BACKDATED = Duration.ofDays(1);

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Identity(QuicSslContext context, byte[] hash, Instant usedFrom) {}

    private record Pair(Identity current, Identity next) {}

    private final InstantSource clock;
    private volatile Pair pair;

    RotatingCertificates(InstantSource clock) {
        this.clock = clock;
        pair = startingWith(create(clock.instant()));
    }

    QuicSslContext context() {
        return pair.current().context();
    }

    List<byte[]> hashes() {
        Pair now = pair;
        return List.of(now.current().hash(), now.next().hash());
    }

    /** Open connections are not affected. */
    void rotateIfDue() {
        Instant now = clock.instant();
        Identity next = pair.next();
        if (now.isAfter(next.usedFrom().plus(IN_USE))
                || now.isBefore(pair.current().usedFrom().minus(BACKDATED))) {
            // The machine was asleep, or its clock was set.
            pair = startingWith(create(now));
        } else if (now.isAfter(next.usedFrom())) {
            pair = startingWith(next);
        }
    }

    private static Pair startingWith(Identity current) {
        return new Pair(current, create(current.usedFrom().plus(IN_USE)));
    }

    private static Identity create(Instant usedFrom) {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(new ECGenParameterSpec("secp256r1"));
            KeyPair keys = generator.generateKeyPair();
            X500Principal name = new X500Principal("CN=hindsight");
            Instant from = usedFrom.minus(BACKDATED);
            X509Certificate certificate = new JcaX509CertificateConverter()
                    .getCertificate(new JcaX509v3CertificateBuilder(
                                    name,
                                    new BigInteger(64, new SecureRandom()).setBit(64),
                                    Date.from(from),
                                    Date.from(from.plus(VALID)),
                                    name,
                                    keys.getPublic())
                            .addExtension(Extension.basicConstraints, false, new BasicConstraints(false))
                            .build(new JcaContentSignerBuilder("SHA256withECDSA").build(keys.getPrivate())));
            QuicSslContext context = QuicSslContextBuilder.forServer(keys.getPrivate(), null, certificate)
                    .applicationProtocols(Http3.supportedApplicationProtocols())
                    .build();
            return new Identity(context, hashOf(certificate), usedFrom);
        } catch (GeneralSecurityException | OperatorCreationException | IOException e) {
            throw new IllegalStateException("This JVM cannot make an ECDSA P-256 certificate", e);
        }
    }

    static byte[] hashOf(X509Certificate certificate) throws GeneralSecurityException {
        return MessageDigest.getInstance("SHA-256").digest(certificate.getEncoded());
    }
}
