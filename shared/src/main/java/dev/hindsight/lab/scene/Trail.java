package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import dev.hindsight.lab.KeyReader;
import dev.hindsight.lab.Participant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The last few seconds of one client's dealings with the server, for the timeline. Times are the stepper's. */
public final class Trail implements Probe {
    private static final double KEPT_MS = 8000;

    /**
     * An input message or a snapshot.
     *
     * @param lostMs when its first copy was lost, half way; infinite if it was not
     * @param arrivesMs infinite if no copy ever comes
     */
    public record Message(boolean toServer, double sentMs, double lostMs, double arrivesMs) {}

    public record Made(double atMs, int tick, double lengthMs) {}

    public record Served(double atMs, int tick, int buffered, boolean guessed) {}

    public record Rollback(double atMs, int fromTick, int toTick) {}

    public final List<Message> messages = new ArrayList<>();
    public final List<Made> made = new ArrayList<>();
    public final List<Served> served = new ArrayList<>();
    public final List<Rollback> rollbacks = new ArrayList<>();

    public final List<KeyPress> presses = new ArrayList<>();

    /** The longest that the client has gone without a new snapshot. */
    public double longestWaitMs;

    private final DoubleSupplier clockMs;
    private final Conditions link;
    private final KeyReader keys = new KeyReader();
    private final InputBatch batch = new InputBatch(Game.STANDARD.input);
    private double lastSnapshotMs = Double.POSITIVE_INFINITY;
    private final BitReader in = new BitReader();
    private NetStats stats = new NetStats();

    Trail(DoubleSupplier clockMs, Conditions link) {
        this.link = link;
        this.clockMs = clockMs;
    }

    void follow(Participant participant) {
        stats = participant.client.stats;
        participant.link.up.watch(this::sent);
        participant.link.down.watch(this::sent);
    }

    private void sent(byte[] bytes, double sentMs, double arrivesMs, boolean lost) {
        MessageKind kind = MessageKind.read(in.reset(bytes));
        double never = Double.POSITIVE_INFINITY;
        double comesMs = lost && !link.tcp ? never : arrivesMs;
        if (kind == MessageKind.INPUTS || kind == MessageKind.SNAPSHOT) {
            messages.add(new Message(
                    kind == MessageKind.INPUTS, sentMs, lost ? sentMs + link.roundTripMs / 4 : never, comesMs));
        }
        if (kind == MessageKind.INPUTS) {
            batch.code(in, stats.tick);
            for (KeyPress press : presses) {
                if (press.tick <= batch.newestTick && press.tick > batch.newestTick - batch.count) {
                    press.carried(comesMs, lost);
                }
            }
        }
    }

    @Override
    public void commandGiven(int seat, PackedInput current, PackedInput pressed, boolean guessed, int buffered) {
        double nowMs = clockMs.getAsDouble();
        served.add(new Served(nowMs, current.tick, buffered, guessed));
        presses.forEach(press -> press.served(current, pressed, guessed, nowMs));
        presses.removeIf(old -> old.madeMs < nowMs - KEPT_MS);
        messages.removeIf(old -> old.sentMs() < nowMs - KEPT_MS);
        made.removeIf(old -> old.atMs() < nowMs - KEPT_MS);
        served.removeIf(old -> old.atMs() < nowMs - KEPT_MS);
        rollbacks.removeIf(old -> old.atMs() < nowMs - KEPT_MS);
    }

    @Override
    public void inputMade(PackedInput input) {
        made.add(new Made(clockMs.getAsDouble(), input.tick, stats.tickMs));
        String key = keys.keyIn(input);
        if (key != null) {
            presses.add(new KeyPress(key, input, clockMs.getAsDouble()));
        }
    }

    @Override
    public void confirmed(World world) {
        double nowMs = clockMs.getAsDouble();
        longestWaitMs = Numbers.max(longestWaitMs, nowMs - lastSnapshotMs);
        lastSnapshotMs = nowMs;
        presses.forEach(press -> press.snapshotCame(world.tick(), nowMs));
    }

    @Override
    public void rolledBack(int fromTick, int toTick, @Nullable Difference cause) {
        if (cause != null) {
            rollbacks.add(new Rollback(clockMs.getAsDouble(), fromTick, toTick));
            presses.forEach(press -> press.rolledBack(fromTick, toTick));
        }
    }
}
