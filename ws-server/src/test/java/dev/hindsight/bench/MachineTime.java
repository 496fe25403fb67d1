package dev.hindsight.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The time of all cores since boot, and the part that a virtual machine's host took away, which makes ticks late. */
record MachineTime(long total, long stolen) {
    private static final Path COUNTS = Path.of("/proc/stat");
    private static final int STOLEN_COLUMN = 8;

    /** Only Linux tells. Elsewhere the share comes out as not a number. */
    static MachineTime now() {
        if (!Files.exists(COUNTS)) {
            return new MachineTime(0, 0);
        }
        try {
            long[] columns = Stream.of(Files.readAllLines(COUNTS).get(0).split(" +"))
                    .skip(1)
                    .limit(STOLEN_COLUMN)
                    .mapToLong(Long::parseLong)
                    .toArray();
            return new MachineTime(LongStream.of(columns).sum(), columns[STOLEN_COLUMN - 1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    double stolenPercentSince(MachineTime earlier) {
        return 100.0 * (stolen - earlier.stolen) / (total - earlier.total);
    }
}
