package dev.hindsight.engine.net.link;

import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Adds lag, jitter and loss to a real link. On a reliable one, a lost message is late, as on TCP. Its owner polls it
 * every few ms.
 */
public final class LaggedLink implements Link {
    private final Link real;
    private final DoubleSupplier clockMs;
    private final Pipe up;
    private final Pipe down;

    public LaggedLink(Link real, Conditions conditions, DoubleSupplier clockMs) {
        this.real = real;
        this.clockMs = clockMs;
        up = new Pipe(conditions, 1);
        down = new Pipe(conditions, 2);
    }

    @Override
    public boolean isReliable() {
        return real.isReliable();
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        up.put(Arrays.copyOf(bytes, length), clockMs.getAsDouble(), real.isReliable());
        flush(clockMs.getAsDouble());
    }

    @Override
    public @Nullable Packet poll() {
        flush(clockMs.getAsDouble());
        for (Packet packet = real.poll(); packet != null; packet = real.poll()) {
            down.put(packet.bytes, packet.arrivedMs, real.isReliable());
        }
        return down.take(clockMs.getAsDouble());
    }

    @Override
    public boolean isOpen() {
        return real.isOpen() || !down.isEmpty();
    }

    @Override
    public void close(String reason) {
        flush(Double.POSITIVE_INFINITY);
        real.close(reason);
    }

    private void flush(double untilMs) {
        for (Packet packet = up.take(untilMs); packet != null; packet = up.take(untilMs)) {
            real.send(packet.bytes, packet.bytes.length, real.isReliable());
        }
    }
}
