package dev.hindsight.bench;

import dev.hindsight.server.RunningJar;
import dev.hindsight.server.load.LoadRun;
import java.util.List;

/** How every benchmark starts and warms the server. */
final class Setup {
    static final int WARM_SECONDS = Integer.getInteger("warm", 40);
    static final int SECONDS = Integer.getInteger("seconds", 20);
    static final int ROOMS = 10;
    /** As in the systemd unit. Only Linux knows the last flag. */
    static final List<String> JVM =
            List.of("-XX:+IgnoreUnrecognizedVMOptions", "-Xmx256m", "-XX:+UseSerialGC", "-XX:+UseTransparentHugePages");

    private Setup() {}

    /** The first reading of the metrics makes the JIT compiler redo work, so it must not be the one that starts the clock. */
    static void warmUnder(RunningJar jar, LoadRun load) throws InterruptedException {
        Window.measure(jar, load, WARM_SECONDS / 4, 0);
        load.measure(WARM_SECONDS - WARM_SECONDS / 4, 0);
    }
}
