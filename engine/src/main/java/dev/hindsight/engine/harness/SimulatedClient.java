package dev.hindsight.engine.harness;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.MatchClient;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.net.link.SimulatedLink;
import dev.hindsight.engine.picture.Picture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A real client on the stepper, with its own clock and display. */
public class SimulatedClient<C extends MatchClient> {
    public final C client;
    public final SimulatedLink link;
    public final Conditions conditions;

    /** 0 draws nothing, like a hidden tab. */
    public double displayHz = 60;

    /** Called with each picture. */
    public Consumer<Picture> onDraw = picture -> {};

    private final double clockRate;
    private @Nullable Picture picture;
    private double nextFrameMs;
    private double bytesUp;

    /** A clock rate of 1.005 is a client whose clock gains half a percent. */
    protected SimulatedClient(SimulatedLink link, Conditions conditions, double clockRate, Function<Link, C> client) {
        this.link = link;
        this.conditions = conditions;
        this.clockRate = clockRate;
        this.client = client.apply(new LocalEnd());
    }

    final void step(double nowMs) {
        double localMs = nowMs * clockRate;
        client.update(localMs);
        if (displayHz == 0 || nowMs < nextFrameMs) {
            return;
        }
        nextFrameMs = Numbers.max(nextFrameMs + 1000 / displayHz, nowMs);
        picture = client.draw(localMs);
        if (picture != null) {
            drawn(picture);
        }
    }

    protected void drawn(Picture drawn) {
        onDraw.accept(drawn);
    }

    /** The last picture drawn, or null. */
    public final @Nullable Picture picture() {
        return picture;
    }

    public final double bytesUp() {
        return bytesUp;
    }

    /** Stamps packets by this client's clock, which may run fast or slow. */
    private final class LocalEnd implements Link {
        @Override
        public boolean isReliable() {
            return link.clientEnd.isReliable();
        }

        @Override
        public void send(byte[] bytes, int length, boolean reliable) {
            bytesUp += length;
            link.clientEnd.send(bytes, length, reliable);
        }

        @Override
        public @Nullable Packet poll() {
            Packet packet = link.clientEnd.poll();
            return packet == null ? null : new Packet(packet.bytes, packet.arrivedMs * clockRate);
        }

        @Override
        public boolean isOpen() {
            return link.clientEnd.isOpen();
        }

        @Override
        public void close(String reason) {
            link.clientEnd.close(reason);
        }
    }
}
