package dev.hindsight.server.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.replay.Format;
import dev.hindsight.engine.replay.ReplaySink;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayFolderTest {
    @TempDir
    private Path folder;

    @Test
    void theCapRemovesItsOwnOldestFilesAndNoOthers() throws IOException {
        Path foreign = Files.write(folder.resolve("a-favourite" + Format.EXTENSION), new byte[5000]);
        Path oldest = Files.write(
                folder.resolve("hindsight-20200101-000000-000-" + "0".repeat(32) + Format.EXTENSION), new byte[400]);
        Path newer = Files.write(
                folder.resolve("hindsight-20210101-000000-000-" + "0".repeat(32) + Format.EXTENSION), new byte[400]);

        try (ReplayFolder replays = new ReplayFolder(folder, 1000)) {
            ReplaySink recording = replays.newSink();
            recording.begin("arena");
            recording.write(new byte[150]);
            recording.write(new byte[150]);
            recording.finish();
        }

        assertThat(oldest).doesNotExist();
        try (Stream<Path> files = Files.list(folder)) {
            assertThat(files)
                    .contains(foreign, newer)
                    .extracting(file -> file.toFile().length())
                    .containsExactlyInAnyOrder(5000L, 400L, 300L);
        }
    }

    @Test
    void aFullDiskStopsRecordingWithOneWarning() throws IOException {
        AtomicInteger writes = new AtomicInteger();
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                writes.incrementAndGet();
                throw new IOException("No space left on device");
            }
        };
        PrintStream console = System.out;
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        System.setOut(new PrintStream(log, true, UTF_8));
        try (ReplayFolder replays = new ReplayFolder(folder, 1000, file -> full)) {
            for (int match = 0; match < 2; match++) {
                ReplaySink recording = replays.newSink();
                recording.begin("arena");
                IntStream.range(0, 5).forEach(piece -> recording.write(new byte[10]));
                recording.finish();
            }
        } finally {
            System.setOut(console);
        }

        assertThat(writes).hasValue(2);
        assertThat(log.toString(UTF_8)).containsOnlyOnce("No space left on device");
    }
}
