package dev.hindsight.bench;

import dev.hindsight.server.RunningJar;
import dev.hindsight.server.load.LoadRun;
import java.util.List;

/** How every benchmark starts and warms the server. */
final class Setup {
    static final int WARM_SECONDS = Integer.getInteger("warm", 40);
    static final int SECONDS = Integer.getInteger("seconds", 20);
    static final int ROOMS = Integer.getInteger("rooms", 10);
    /** As in the systemd unit. Only Linux knows the last flag. */
    static final List<String> JVM =
            List.of("-XX:+IgnoreUnrecognizedVMOptions", "-Xmx256m", "-XX:+UseSerialGC", "-XX:+UseTransparentHugePages");

    private static final int SECONDS_BETWEEN_READINGS = 10;

    private Setup() {}

    /**
     * Reads the metrics as it goes. A first reading, or one on a new connection after the last has idled out, makes the JIT
     * compiler redo the selector's code, and the reading that starts the clock must not do that.
     */
    static void warmUnder(RunningJar jar, LoadRun load) throws InterruptedException {
        for (int left = WARM_SECONDS; left > 0; left -= SECONDS_BETWEEN_READINGS) {
            Window.measure(jar, load, Math.min(left, SECONDS_BETWEEN_READINGS), 0);
        }
    }
}
