package dev.hindsight.client.lab;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.KeyPress;
import java.util.ArrayList;
import java.util.List;

/** A key press that the reader has picked, in words. */
record Followed(KeyPress press, boolean byShooter) {
    /** Its time is infinite until it is known to come. */
    record Step(double atMs, boolean onServer, String detail) {}

    /** Those of both clients that were made in a span of time, oldest first. */
    static List<Followed> between(Experiment experiment, double fromMs, double toMs) {
        List<Followed> all = new ArrayList<>();
        experiment.shooterTrail.presses.forEach(press -> all.add(new Followed(press, true)));
        experiment.targetTrail.presses.forEach(press -> all.add(new Followed(press, false)));
        all.removeIf(one -> one.press.madeMs < fromMs || one.press.madeMs > toMs);
        all.sort((a, b) -> Double.compare(a.press.madeMs, b.press.madeMs));
        return all;
    }

    /** As a link names it. */
    int id() {
        return 2 * press.tick + (byShooter ? 0 : 1);
    }

    String title() {
        return (byShooter ? "Shooter: " : "Target: ") + press.key + ", tick " + press.tick;
    }

    /** Predicted, sent, buffered, run, acknowledged and reconciled. */
    List<Step> steps(boolean predicts) {
        String waited = Numbers.round(press.runMs - press.bufferedMs) + " ms";
        String run = press.missed
                ? "It had not come, so the server guessed tick " + press.tick + "."
                : press.runTick == press.tick
                        ? "After " + waited + " in the buffer, the server runs it as tick " + press.tick + "."
                        : "It missed its tick, and runs with tick " + press.runTick + ".";
        String lost = press.copiesLost == 0 ? "" : " Messages lost before it: " + press.copiesLost + ".";
        return List.of(
                new Step(
                        press.madeMs,
                        false,
                        predicts
                                ? "The client runs it as tick " + press.tick + ", and draws the result."
                                : "Prediction is off, so nothing shows yet."),
                new Step(press.madeMs, false, "It leaves in the same instant."),
                new Step(press.bufferedMs, true, "It reaches the server." + lost),
                new Step(press.runMs, true, run),
                new Step(press.acknowledgedMs, false, "The snapshot of tick " + press.snapshotTick + " arrives."),
                new Step(
                        press.acknowledgedMs,
                        false,
                        press.resimulated == 0
                                ? "It matches the prediction, so nothing changes."
                                : "The prediction was wrong. The client has rolled back, and resimulated "
                                        + press.resimulated + " ticks."));
    }
}
