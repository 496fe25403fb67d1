package dev.hindsight.server.tls;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMException;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcaPEMWriter;
import org.bouncycastle.openssl.jcajce.JcaPKCS8Generator;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;

/** The text of a PEM file, which may hold a key, certificates or both. */
record Pem(Path file, String text) {
    private static final int MOST_BYTES = 1 << 20;

    static Pem read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw new IOException(file + " does not exist; check the path", e);
        } catch (AccessDeniedException e) {
            throw new IOException("permission to read " + file + " is denied; let the server's user read it", e);
        } catch (IOException e) {
            throw new IOException("cannot read " + file + " (" + e.getMessage() + "); check the path", e);
        }
        if (bytes.length > MOST_BYTES) {
            throw new IOException(file + " is over 1 MB, which no key or certificate is; check the path");
        }
        // A byte order mark would hide the line that it starts.
        return new Pem(file, new String(bytes, UTF_8).replace("\uFEFF", ""));
    }

    static String write(PrivateKey key, List<X509Certificate> chain) throws IOException {
        StringWriter text = new StringWriter();
        try (JcaPEMWriter out = new JcaPEMWriter(text)) {
            out.writeObject(new JcaPKCS8Generator(key, null));
            for (X509Certificate certificate : chain) {
                out.writeObject(certificate);
            }
        }
        return text.toString();
    }

    List<X509Certificate> certificates() throws IOException {
        List<X509Certificate> chain = new ArrayList<>();
        for (Object block : blocks()) {
            if (block instanceof X509CertificateHolder certificate) {
                try {
                    chain.add(new JcaX509CertificateConverter().getCertificate(certificate));
                } catch (CertificateException e) {
                    throw damaged(e);
                }
            }
        }
        if (chain.isEmpty()) {
            throw new IOException(file
                    + " holds no PEM certificate; give a file with a BEGIN CERTIFICATE line, such as fullchain.pem");
        }
        return chain;
    }

    PrivateKey key() throws IOException {
        for (Object block : blocks()) {
            if (block instanceof PrivateKeyInfo pkcs8) {
                return convert(pkcs8);
            } else if (block instanceof PEMKeyPair traditional) {
                return convert(traditional.getPrivateKeyInfo());
            } else if (block instanceof PKCS8EncryptedPrivateKeyInfo || block instanceof PEMEncryptedKeyPair) {
                throw new IOException(
                        "the key in " + file + " has a passphrase; remove it with: openssl pkey -in KEY -out NEW_KEY");
            }
        }
        throw new IOException(
                file + " holds no PEM key; give a file with a BEGIN PRIVATE KEY line, such as privkey.pem");
    }

    /** A key must never reach a log. */
    @Override
    public String toString() {
        return file.toString();
    }

    private PrivateKey convert(PrivateKeyInfo info) throws IOException {
        String unusable = "the key in " + file + " is not one that browsers take; use an RSA or an ECDSA key";
        PrivateKey key;
        try {
            key = new JcaPEMKeyConverter().getPrivateKey(info);
        } catch (PEMException e) {
            throw new IOException(unusable, e);
        }
        if (!List.of("RSA", "EC").contains(key.getAlgorithm())) {
            throw new IOException(unusable);
        }
        return key;
    }

    private List<Object> blocks() throws IOException {
        List<Object> blocks = new ArrayList<>();
        try (PEMParser parser = new PEMParser(new StringReader(text))) {
            for (Object block = parser.readObject(); block != null; block = parser.readObject()) {
                blocks.add(block);
            }
        } catch (IOException | RuntimeException e) {
            throw damaged(e);
        }
        return blocks;
    }

    private IOException damaged(Exception cause) {
        return new IOException(file + " is damaged or cut short; copy it again", cause);
    }
}
