package dev.hindsight.lab.watch;

import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.lab.OptionReader;
import dev.hindsight.lab.Participant;
import java.util.List;

/** One client's rows of the CSV that {@code simulate --trace} writes. A count covers the time since the row before. */
final class TraceRows {
    static final String HEADER =
            "tick,client,rttMs,leadTicks,tickMs,interpolationMs,bufferedInputs,guessed,mispredictions,"
                    + "inputDelayMs,movingFrames,stutterFrames,correctionMetres,downBytes,upBytes";

    private final int number;
    private final Participant participant;
    private final ClientWatch watch;
    private Feel lastFeel = new Feel();
    private int lastMispredictions;
    private double lastDownBytes;
    private double lastUpBytes;

    TraceRows(int number, Participant participant, ClientWatch watch) {
        this.number = number;
        this.participant = participant;
        this.watch = watch;
    }

    /** Call it on every tick, also on one whose row is not wanted. */
    String next(int tick) {
        NetStats stats = participant.client.stats;
        Feel fresh = watch.feel.since(lastFeel);
        List<String> cells = List.of(
                cell(tick),
                cell(number),
                cell(stats.rttMs),
                cell(stats.tick - tick),
                cell(stats.tickMs),
                cell(stats.interpolationMs),
                cell(watch.buffered),
                cell(watch.guessed ? 1 : 0),
                cell(stats.mispredictions - lastMispredictions),
                fresh.keys == 0 ? "" : cell(fresh.inputDelayMs()),
                cell(fresh.movingFrames),
                cell(fresh.stutterFrames),
                fresh.corrections == 0 ? "" : cell(fresh.correctionMetres()),
                cell(stats.bytesDown - lastDownBytes),
                cell(participant.bytesUp() - lastUpBytes));
        lastFeel = watch.feel.copy();
        lastMispredictions = stats.mispredictions;
        lastDownBytes = stats.bytesDown;
        lastUpBytes = participant.bytesUp();
        return String.join(",", cells);
    }

    private static String cell(double value) {
        return OptionReader.toText(value);
    }
}
