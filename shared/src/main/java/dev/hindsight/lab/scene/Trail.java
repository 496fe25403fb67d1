package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.lab.Participant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** The last few seconds of one client's dealings with the server, for the timeline. Times are the stepper's. */
public final class Trail implements Probe {
    private static final double KEPT_MS = 3000;

    /** An input message or a snapshot. For a lost one, {@code arrivesMs} is when it would have come. */
    public record Message(boolean toServer, double sentMs, double arrivesMs, boolean lost) {}

    public record Made(double atMs, int tick, double lengthMs) {}

    public record Served(double atMs, int tick, int buffered, boolean guessed) {}

    public record Rollback(double atMs, int fromTick, int toTick) {}

    public final List<Message> messages = new ArrayList<>();
    public final List<Made> made = new ArrayList<>();
    public final List<Served> served = new ArrayList<>();
    public final List<Rollback> rollbacks = new ArrayList<>();

    private final DoubleSupplier clockMs;
    private final BitReader in = new BitReader();
    private NetStats stats = new NetStats();

    Trail(DoubleSupplier clockMs) {
        this.clockMs = clockMs;
    }

    void follow(Participant participant) {
        stats = participant.client.stats;
        participant.link.up.watch(this::sent);
        participant.link.down.watch(this::sent);
    }

    private void sent(byte[] bytes, double sentMs, double arrivesMs, boolean lost) {
        MessageKind kind = MessageKind.read(in.reset(bytes));
        if (kind == MessageKind.INPUTS || kind == MessageKind.SNAPSHOT) {
            messages.add(new Message(kind == MessageKind.INPUTS, sentMs, arrivesMs, lost));
        }
    }

    @Override
    public void commandGiven(int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {
        double nowMs = clockMs.getAsDouble();
        served.add(new Served(nowMs, current.tick, buffered, guessed));
        messages.removeIf(old -> old.arrivesMs() < nowMs - KEPT_MS);
        made.removeIf(old -> old.atMs() < nowMs - KEPT_MS);
        served.removeIf(old -> old.atMs() < nowMs - KEPT_MS);
        rollbacks.removeIf(old -> old.atMs() < nowMs - KEPT_MS);
    }

    @Override
    public void inputMade(PackedInput input) {
        made.add(new Made(clockMs.getAsDouble(), input.tick, stats.tickMs));
    }

    @Override
    public void rolledBack(int fromTick, int toTick, @Nullable Difference cause) {
        if (cause != null) {
            rollbacks.add(new Rollback(clockMs.getAsDouble(), fromTick, toTick));
        }
    }
}
