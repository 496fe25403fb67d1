package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.server.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tarball itself, installed into the small React project of {@code src/test/npm}, outside the checkout. */
class NpmPackageIT {
    private static final String TARBALL =
            Path.of("../webapp/target/hindsight-game.tgz").toAbsolutePath().toString();

    @TempDir
    static Path project;

    @BeforeAll
    static void install() throws Exception {
        try (Stream<Path> files = Files.list(Path.of("src/test/npm"))) {
            for (Path file : files.toList()) {
                Files.copy(file, project.resolve(file.getFileName()));
            }
        }
        run("npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", "--no-fund", TARBALL);
    }

    @Test
    void aServerCanImportItAndRenderTheTag() throws Exception {
        assertThat(run("node", "render-on-server.js")).contains("function <hindsight-game bots=\"5\">");
    }

    @Test
    void itsTypesAcceptGoodUsesAndRefuseBadOnes() throws Exception {
        assertThat(run("node", "node_modules/typescript/bin/tsc")).isEmpty();
    }

    @Test
    void aViteBuildUnderASubPathPlaysOneMatchThoughStrictModeMountsTwice() throws Exception {
        String log =
                run("node", "node_modules/vite/bin/vite.js", "build", "--base=/blog/post/", "--outDir=site/blog/post");
        assertThat(log).doesNotContainIgnoringCase("warn").doesNotContain("doesn't exist");

        try (StaticHost host = new StaticHost(project.resolve("site"));
                Chromium chromium = new Chromium()) {
            Tab tab = chromium.open(host.url + "blog/post/index.html").awaitState("playing");
            tab.await("document.querySelector('output').textContent.endsWith('starts 1')")
                    .awaitTicks(30);

            assertThat(tab.get("document.querySelector('output').textContent")).isEqualTo("mounts 2, starts 1");
            assertThat(tab.get("stats.backend")).isEqualTo("wasm");
            assertThat(tab.get("part('[data-panel=main] .lab').hidden"))
                    .as("the link to a page that the package lacks")
                    .isEqualTo(true);
            assertThat(host.requested).allMatch(path -> path.startsWith("/blog/post/") || path.equals("/favicon.ico"));
            assertThat(chromium.closeTabs()).isEmpty();
        }
    }

    private static String run(String program, String... arguments) throws IOException, InterruptedException {
        Path log = project.resolve("log.txt");
        Process process = new ProcessBuilder(Stream.concat(Stream.of(Programs.require(program)), Stream.of(arguments))
                        .toList())
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(process.waitFor(5, TimeUnit.MINUTES))
                    .as(Files.readString(log))
                    .isTrue();
            assertThat(process.exitValue()).as(Files.readString(log)).isZero();
        } finally {
            process.destroyForcibly();
        }
        return Files.readString(log);
    }
}
