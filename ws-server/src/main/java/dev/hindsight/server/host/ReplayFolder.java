package dev.hindsight.server.host;

import dev.hindsight.engine.replay.Format;
import dev.hindsight.engine.replay.ReplaySink;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes replays to a folder on a thread of its own, and keeps them under a size cap by removing its oldest. It knows its
 * own files by their names, and touches no others.
 */
public final class ReplayFolder implements AutoCloseable {
    /** Under which a file is fetched, by its name. */
    public static final String ROUTE = "replays/";

    private static final Logger LOG = LoggerFactory.getLogger(ReplayFolder.class);
    private static final Pattern OWN_NAME =
            Pattern.compile("hindsight-\\d{8}-\\d{6}-\\d{3}-[0-9a-f]{32}" + Pattern.quote(Format.EXTENSION));
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-SSS").withZone(ZoneOffset.UTC);
    /** A disk that is further behind than this counts as failed. */
    private static final int MOST_QUEUED_BYTES = 16 << 20;

    interface Disk {
        OutputStream create(Path file) throws IOException;
    }

    private final Path folder;
    private final long capBytes;
    private final Disk disk;
    private final ExecutorService writer = Executors.newSingleThreadExecutor(task -> new Thread(task, "replays"));
    private final AtomicInteger queuedBytes = new AtomicInteger();
    private final AtomicBoolean warned = new AtomicBoolean();
    private final SecureRandom random = new SecureRandom();

    // The writer thread owns these.
    private final TreeMap<String, Long> finishedSizes = new TreeMap<>();
    private long usedBytes;

    public ReplayFolder(Path folder, long capBytes) throws IOException {
        this(folder, capBytes, file -> Files.newOutputStream(file, StandardOpenOption.CREATE_NEW));
    }

    ReplayFolder(Path folder, long capBytes, Disk disk) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.capBytes = capBytes;
        this.disk = disk;
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each ->
                            OWN_NAME.matcher(each.getFileName().toString()).matches())
                    .toList()) {
                finishedSizes.put(file.getFileName().toString(), Files.size(file));
                usedBytes += Files.size(file);
            }
        }
    }

    /** The file of that name, if it is one of ours. A name cannot be guessed, and only a match's players are told it. */
    public Optional<Path> find(String name) {
        return OWN_NAME.matcher(name).matches()
                ? Optional.of(folder.resolve(name)).filter(Files::isRegularFile)
                : Optional.empty();
    }

    /** For one room. None of its methods waits or throws. */
    ReplaySink newSink() {
        return new ReplaySink() {
            private @Nullable MatchFile file;

            @Override
            public void begin(String map) {
                byte[] secret = new byte[16];
                random.nextBytes(secret);
                file = new MatchFile("hindsight-" + STAMP.format(Instant.now()) + "-"
                        + HexFormat.of().formatHex(secret) + Format.EXTENSION);
            }

            @Override
            public void write(byte[] bytes) {
                Objects.requireNonNull(file).append(bytes);
            }

            @Override
            public String finish() {
                return Objects.requireNonNull(file).finish();
            }
        };
    }

    /** Waits a little for what is queued. */
    @Override
    public void close() {
        writer.shutdown();
        try {
            if (!writer.awaitTermination(2, TimeUnit.SECONDS)) {
                LOG.warn("The disk is too slow; the last replays are cut short");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void makeSpace(int bytes) throws IOException {
        while (usedBytes + bytes > capBytes) {
            Map.Entry<String, Long> oldest = finishedSizes.pollFirstEntry();
            if (oldest == null) {
                throw new IOException("the matches being played fill the size cap");
            }
            Files.deleteIfExists(folder.resolve(oldest.getKey()));
            usedBytes -= oldest.getValue();
        }
    }

    private final class MatchFile {
        private final String name;
        private volatile boolean stopped;
        private @Nullable OutputStream out;
        private long size;

        MatchFile(String name) {
            this.name = name;
        }

        void append(byte[] piece) {
            if (queuedBytes.get() > MOST_QUEUED_BYTES) {
                stop("the disk cannot keep up");
            } else if (!stopped) {
                queuedBytes.addAndGet(piece.length);
                writer.execute(() -> write(piece));
            }
        }

        String finish() {
            writer.execute(this::closeFile);
            return stopped ? "" : ROUTE + name;
        }

        private void write(byte[] piece) {
            queuedBytes.addAndGet(-piece.length);
            try {
                if (!stopped) {
                    makeSpace(piece.length);
                    out = out == null ? disk.create(folder.resolve(name)) : out;
                    size += piece.length;
                    usedBytes += piece.length;
                    out.write(piece);
                }
            } catch (IOException e) {
                stop(String.valueOf(e.getMessage()));
            }
        }

        private void closeFile() {
            if (out == null) {
                return;
            }
            finishedSizes.put(name, size);
            try {
                out.close();
                if (!stopped) {
                    warned.set(false);
                    LOG.info("Saved a replay of {} KB", size >> 10);
                }
            } catch (IOException e) {
                stop(String.valueOf(e.getMessage()));
            }
        }

        /** Warns once, until a later match is saved whole. */
        private void stop(String cause) {
            stopped = true;
            if (!warned.getAndSet(true)) {
                LOG.warn("Recording stops and play goes on: {}. Free some space for --replays.", cause);
            }
        }
    }
}
