package dev.hindsight.client.lab;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.watch.Feel;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the last ten seconds felt, tick by tick. It outlives a restart, so that a plot shows what a change did. */
final class FeelLog {
    static final int SHOWN_TICKS = Ticks.seconds(10);

    /** Stutter is a share, so it needs several frames. */
    private static final int STUTTER_TICKS = 20;

    /** Each has two lines: the shooter's and the target's, or for the position, the shooter's screen and the server. */
    enum Measure {
        INPUT_DELAY,
        STUTTER,
        CORRECTION,
        POSITION
    }

    /** By measure and line; NaN where there is nothing to plot. */
    static final class Sample {
        final double[] values = new double[2 * Measure.values().length];
        boolean restarted;

        double of(Measure measure, int line) {
            return values[2 * measure.ordinal() + line];
        }

        private void set(Measure measure, int line, double value) {
            values[2 * measure.ordinal() + line] = value;
        }
    }

    final List<Sample> samples = new ArrayList<>();

    private final List<List<Feel>> recent = List.of(new ArrayList<>(), new ArrayList<>());
    private @Nullable Experiment last;

    void add(Experiment experiment) {
        Sample sample = new Sample();
        sample.restarted = !experiment.equals(last);
        last = experiment;
        addClient(sample, 0, experiment.measured.feelOf(experiment.shooter));
        addClient(sample, 1, experiment.measured.feelOf(experiment.target));
        Picture picture = experiment.shooter.picture();
        Pose drawn = picture == null ? null : picture.world.find(experiment.target.hero(), Pose.TYPE);
        sample.set(Measure.POSITION, 0, drawn == null ? Double.NaN : drawn.x - experiment.scene.focusX);
        sample.set(
                Measure.POSITION,
                1,
                experiment.world().get(experiment.target.hero(), Pose.TYPE).x - experiment.scene.focusX);
        samples.add(sample);
        if (samples.size() > SHOWN_TICKS + Playhead.KEPT_TICKS) {
            samples.remove(0);
        }
    }

    private void addClient(Sample sample, int line, Feel total) {
        List<Feel> totals = recent.get(line);
        if (sample.restarted) {
            totals.clear();
            totals.add(new Feel());
        }
        Feel inTick = total.since(totals.get(totals.size() - 1));
        double lastDelayMs =
                sample.restarted ? Double.NaN : samples.get(samples.size() - 1).of(Measure.INPUT_DELAY, line);
        sample.set(Measure.INPUT_DELAY, line, inTick.keys > 0 ? inTick.inputDelayMs() : lastDelayMs);
        sample.set(Measure.STUTTER, line, 100 * total.since(totals.get(0)).stutter());
        sample.set(Measure.CORRECTION, line, inTick.correctionMetres());
        totals.add(total.copy());
        if (totals.size() > STUTTER_TICKS) {
            totals.remove(0);
        }
    }
}
