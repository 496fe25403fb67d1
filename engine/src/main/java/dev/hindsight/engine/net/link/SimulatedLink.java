package dev.hindsight.engine.net.link;

import dev.hindsight.engine.math.Hashes;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** Two ends joined by a pipe each way, on a clock that is handed in. */
public final class SimulatedLink {
    public final Pipe up;
    public final Pipe down;
    public final Link clientEnd;
    public final Link serverEnd;

    private final DoubleSupplier clockMs;
    /** Fixed for the link's life, since each side chooses its baselines by it. */
    private final boolean reliable;

    private boolean closed;

    public SimulatedLink(Conditions conditions, int seed, DoubleSupplier clockMs) {
        this.clockMs = clockMs;
        reliable = conditions.tcp;
        up = new Pipe(conditions, Hashes.mix(seed, 1));
        down = new Pipe(conditions, Hashes.mix(seed, 2));
        clientEnd = new End(up, down);
        serverEnd = new End(down, up);
    }

    private final class End implements Link {
        private final Pipe outgoing;
        private final Pipe incoming;
        private boolean closedHere;

        End(Pipe outgoing, Pipe incoming) {
            this.outgoing = outgoing;
            this.incoming = incoming;
        }

        @Override
        public boolean isReliable() {
            return reliable;
        }

        @Override
        public void send(byte[] bytes, int length, boolean mustArrive) {
            if (!closed) {
                outgoing.put(
                        Arrays.copyOf(bytes, length),
                        clockMs.getAsDouble(),
                        mustArrive || reliable || length > MAX_DATAGRAM_BYTES);
            }
        }

        @Override
        public @Nullable Packet poll() {
            return incoming.take(clockMs.getAsDouble());
        }

        @Override
        public boolean isCongested() {
            return outgoing.isCongested(clockMs.getAsDouble());
        }

        @Override
        public boolean isOpen() {
            return !closedHere && !(closed && incoming.isEmpty());
        }

        @Override
        public void close(String reason) {
            closed = true;
            closedHere = true;
        }
    }
}
