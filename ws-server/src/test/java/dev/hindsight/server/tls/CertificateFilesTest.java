package dev.hindsight.server.tls;

import static dev.hindsight.server.Certificates.openssl;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.server.Certificates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.Certificate;
import java.security.cert.X509Certificate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CertificateFilesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "genpkey -algorithm RSA -out privkey.pem",
                "genrsa -traditional -out privkey.pem",
                "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-384 -out privkey.pem",
                "ecparam -genkey -name prime256v1 -out privkey.pem"
            })
    void takesEachKindOfKeyThatOpensslWrites(String command) throws Exception {
        openssl(folder, command);
        X509Certificate certificate = Certificates.certify(folder);

        assertThat(chainOf(open("fullchain.pem", "privkey.pem"))).containsExactly(certificate);
    }

    @Test
    void takesOneFileWithBothAsWindowsSavesIt() throws Exception {
        X509Certificate certificate = Certificates.selfSigned(folder);
        write(
                "both.pem",
                ("\uFEFF" + read("privkey.pem") + "subject=test\n\n" + read("fullchain.pem")).replace("\n", "\r\n"));

        assertThat(chainOf(open("both.pem", "both.pem"))).containsExactly(certificate);
    }

    @Test
    void servesTheWholeChainAndNamesOneThatIsOutOfOrder() throws Exception {
        Certificates.selfSigned(folder);
        openssl(
                folder,
                "req -x509 -newkey rsa -nodes -keyout leaf.key -subj /CN=leaf -CA fullchain.pem -CAkey privkey.pem -out leaf.pem");
        write("chain.pem", read("leaf.pem") + read("fullchain.pem"));
        write("reversed.pem", read("fullchain.pem") + read("leaf.pem"));

        assertThat(chainOf(open("chain.pem", "leaf.key"))).hasSize(2);
        assertThatThrownBy(() -> open("reversed.pem", "leaf.key")).hasMessageContaining("own certificate first");
    }

    @ParameterizedTest
    @CsvSource({
        "genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256, does not match",
        "genpkey -algorithm RSA, does not match",
        "genpkey -algorithm ED25519, RSA or an ECDSA",
        "pkey -in privkey.pem -aes128 -passout pass:secret, passphrase",
        "ec -in privkey.pem -aes128 -passout pass:secret, passphrase",
        "pkey -in privkey.pem -outform DER, no PEM key",
        "x509 -in fullchain.pem, no PEM key"
    })
    void aKeyThatCannotServeIsToldWhy(String command, String cause) throws Exception {
        Certificates.selfSigned(folder);
        openssl(folder, command + " -out other.pem");

        assertThatThrownBy(() -> open("fullchain.pem", "other.pem"))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aFileThatIsCutShortOrGoneLeavesTheLastGoodCertificateInUse() throws Exception {
        X509Certificate first = Certificates.selfSigned(folder);
        CertificateFiles files = open("fullchain.pem", "privkey.pem");
        assertThat(files.refresh()).isFalse();

        write("fullchain.pem", read("fullchain.pem").substring(0, 200));
        assertThatThrownBy(() -> open("fullchain.pem", "privkey.pem")).hasMessageContaining("cut short");
        assertThat(files.refresh()).isFalse();
        Files.delete(folder.resolve("privkey.pem"));
        assertThat(files.refresh()).isFalse();
        assertThat(chainOf(files)).containsExactly(first);

        X509Certificate second = Certificates.selfSigned(folder);
        assertThat(files.refresh()).isTrue();
        assertThat(chainOf(files)).containsExactly(second);
    }

    private CertificateFiles open(String certificate, String key) throws IOException {
        return new CertificateFiles(folder.resolve(certificate), folder.resolve(key));
    }

    private String read(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    private static Certificate[] chainOf(CertificateSource source) throws Exception {
        return source.current().orElseThrow().keyStore().getCertificateChain("server");
    }
}
