package dev.hindsight.bench;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.server.RunningJar;
import dev.hindsight.server.Waits;
import dev.hindsight.server.load.LoadRun;
import java.net.URI;
import java.util.List;

/** Plays one room on each transport in turn, through benchmarks/loss/wire.py. scripts/bench runs it. */
public final class LossBench {
    /** The two ends of that wire. */
    private static final String NEAR = "192.0.2.1";

    private static final String FAR = "192.0.2.2";

    /** The optimising compiler would take a core for much of the run, and this measures the network. */
    private static final List<String> JVM = List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private LossBench() {}

    public static void main(String[] args) throws Exception {
        try (RunningJar jar = new RunningJar(JVM, "--bind", NEAR, "--udp-port", "0")) {
            Table.header(
                    "Transport",
                    "Clients on datagrams",
                    "Inputs guessed",
                    "Inputs guessed, %",
                    "Gap p99, ms",
                    "Snapshots a second",
                    "Bytes down",
                    "Dropped",
                    Table.STOLEN);
            measure(jar, false);
            measure(jar, true);
        }
    }

    private static void measure(RunningJar jar, boolean overDatagrams) throws Exception {
        URI throughWire = URI.create("http://" + FAR + ":" + jar.url.getPort() + "/");
        try (LoadRun load = new LoadRun(throughWire, 1, "deathmatch", null, overDatagrams)) {
            load.measure(Setup.WARM_SECONDS, 0);
            // The server's count, since a client learns only of the guesses in the snapshots that reach it.
            double guessedBefore = jar.metric("starved_ticks_total");
            MachineTime before = MachineTime.now();
            LoadRun.Report report = load.measure(Setup.SECONDS, 0);
            long guessed = Math.round(jar.metric("starved_ticks_total") - guessedBefore);
            Table.row(
                    overDatagrams ? "Datagrams" : "WebSocket",
                    report.onDatagrams(),
                    guessed,
                    100.0 * guessed / (report.clients() * Ticks.seconds(Setup.SECONDS)),
                    report.snapshotGapP99Ms(),
                    report.snapshotsPerSecond(),
                    report.downBytesPerTick(),
                    report.dropped(),
                    MachineTime.now().stolenPercentSince(before));
        }
        Waits.until("the room sleeps", () -> jar.metric("rooms") == 0);
    }
}
