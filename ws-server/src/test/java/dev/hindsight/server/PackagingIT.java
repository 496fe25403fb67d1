package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PackagingIT {
    @Test
    void anExportRunsItsRoomInThePage(@TempDir Path folder) throws IOException {
        assertThat(RunningJar.run("export", folder.toString()).exitCode()).isZero();

        assertThat(folder.resolve("index.html"))
                .content()
                .contains("<hindsight-game")
                .doesNotContain("server=");
        assertThat(folder.resolve("hindsight.js")).exists();
        assertThat(folder.resolve("hindsight.js.br")).isNotEmptyFile();
        assertThat(folder.resolve("index.html.br"))
                .as("a copy that would outlive an edit of the page")
                .doesNotExist();
        try (var gzip = new GZIPInputStream(Files.newInputStream(folder.resolve("hindsight.js.gz")))) {
            assertThat(folder.resolve("hindsight.js")).hasBinaryContent(gzip.readAllBytes());
        }
        assertThat(folder.resolve("assets")).isNotEmptyDirectory();
    }

    @Test
    void aJavaThatIsTooOldCanReadTheClassThatSaysSo() throws IOException {
        try (JarFile jar = new JarFile(System.getProperty("hindsight.jar"))) {
            String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
            byte[] start = jar.getInputStream(jar.getEntry(main.replace('.', '/') + ".class"))
                    .readNBytes(8);

            assertThat(start[7]).as("the class file version of Java 8").isEqualTo((byte) 52);
        }
    }

    @Test
    void aPortInUseIsOneClearLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            RunningJar.Outcome outcome = RunningJar.run("--bind", "127.0.0.1", "--port", "" + taken.getLocalPort());

            assertThat(outcome.exitCode()).isEqualTo(1);
            assertThat(outcome.err())
                    .hasLineCount(1)
                    .contains("port " + taken.getLocalPort() + " is already in use", "--port");
        }
    }

    @Test
    void theJarHoldsItsLicenceAndTheNoticesOfItsLibraries() throws IOException {
        try (ZipFile jar = new ZipFile(System.getProperty("hindsight.jar"))) {
            assertThat(jar.stream().map(entry -> entry.getName()))
                    .contains(
                            "LICENSE",
                            "META-INF/THIRD-PARTY.txt",
                            "META-INF/licenses/Apache-2.0.txt",
                            "META-INF/license/LICENSE.quiche.txt",
                            "META-INF/license/LICENSE.boringssl.txt");
        }
    }
}
