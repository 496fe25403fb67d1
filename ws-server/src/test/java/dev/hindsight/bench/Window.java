package dev.hindsight.bench;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.server.RunningJar;
import dev.hindsight.server.load.LoadRun;
import java.time.Duration;
import java.util.Map;

/** What a server and its load did over some seconds. CPU time is the whole process's, with the compiler and collector. */
record Window(LoadRun.Report clients, double cpuMsPerRoomSecond, double meanTickMs, double stolenPercent) {
    static Window measure(RunningJar jar, LoadRun load, int seconds, int churnSeconds) throws InterruptedException {
        Map<String, Double> before = jar.metrics();
        Duration cpuBefore = cpuOf(jar);
        MachineTime machineBefore = MachineTime.now();
        long start = System.nanoTime();
        LoadRun.Report clients = load.measure(seconds, churnSeconds);
        double roomSeconds = (System.nanoTime() - start) / 1e9 * clients.clients() / Ids.SEATS;
        double cpuMs = (double) cpuOf(jar).minus(cpuBefore).toMillis();
        double stolenPercent = MachineTime.now().stolenPercentSince(machineBefore);
        Map<String, Double> change = jar.metrics();
        change.replaceAll((name, value) -> value - before.getOrDefault(name, 0.0));
        double meanTickMs =
                1000 * change.get("hindsight_tick_seconds_sum") / change.get("hindsight_tick_seconds_count");
        return new Window(clients, cpuMs / roomSeconds, meanTickMs, stolenPercent);
    }

    private static Duration cpuOf(RunningJar jar) {
        return jar.process.info().totalCpuDuration().orElseThrow();
    }
}
