package dev.hindsight.bench;

import dev.hindsight.server.RunningJar;
import dev.hindsight.server.load.LoadRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Plays on datagrams for a long time, and prints the server's memory. In one room, a player is replaced every second. Beside
 * it, once a minute, twelve more join, fall silent until the server has moved them to their WebSockets, return to
 * datagrams, and then vanish with no goodbye.
 */
final class SoakBench {
    private static final int CHURN_SECONDS = 1;

    private SoakBench() {}

    static void run(int minutes) throws Exception {
        // With the whole heap resident from the start, any growth of the process is native.
        // The optimising compiler would keep adding code, and a slow leak would hide in that.
        List<String> jvm =
                List.of("-Xmx256m", "-Xms256m", "-XX:+AlwaysPreTouch", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
        try (RunningJar jar = new RunningJar(jvm);
                LoadRun load = new LoadRun(jar.url, 1, "deathmatch", null, true)) {
            Table.header("Minute", "Live heap, MB", "Resident beside the heap, MB", "Most sessions", "Dropped");
            for (int minute = 1; minute <= minutes; minute++) {
                double sessions = visit(jar, load);
                int dropped = load.measure(25, CHURN_SECONDS).dropped();
                Table.row(minute, jar.liveHeapMegabytes(), residentMegabytes(jar) - 256, Math.round(sessions), dropped);
            }
        }
    }

    /** Gives the number of datagram sessions while the visitors were there. */
    private static double visit(RunningJar jar, LoadRun load) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(RunningJar.tool("java"), "-XX:TieredStopAtLevel=1"));
        command.addAll(List.of("-jar", System.getProperty("hindsight.jar"), "load", "--url", jar.url.toString()));
        command.addAll(List.of("--transport", "datagram", "--seconds", "60"));
        Process visitors = new ProcessBuilder(command).inheritIO().start();
        try {
            load.measure(20, CHURN_SECONDS);
            for (int stall = 0; stall < 3; stall++) {
                signal("STOP", visitors);
                load.measure(1, 0);
                signal("CONT", visitors);
                load.measure(4, 0);
            }
            return jar.metric("datagram_sessions");
        } finally {
            visitors.destroyForcibly().waitFor();
        }
    }

    private static void signal(String name, Process process) throws IOException, InterruptedException {
        new ProcessBuilder("kill", "-" + name, Long.toString(process.pid()))
                .start()
                .waitFor();
    }

    private static double residentMegabytes(RunningJar jar) throws IOException {
        String line = Files.readAllLines(Path.of("/proc/" + jar.process.pid() + "/status")).stream()
                .filter(candidate -> candidate.startsWith("VmRSS"))
                .findFirst()
                .orElseThrow();
        return Double.parseDouble(line.replaceAll("\\D", "")) / 1024;
    }
}
