package dev.hindsight.lab;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.net.link.SimulatedLink;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.Game;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Welcome;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One simulated client: a real one, with its own clock, display and driver. */
public final class Participant {
    public final RoomClient client;
    public final SimulatedLink link;
    public final Conditions conditions;
    public Driver driver = Driver.IDLE;
    /** 0 draws nothing, like a hidden tab. */
    public double displayHz = 60;
    /** Called with each live picture, before the driver. */
    public Consumer<Picture> onDraw = picture -> {};

    private final double clockRate;
    private @Nullable Picture picture;
    private double nextFrameMs;
    private double bytesUp;

    Participant(
            Game game,
            Hello hello,
            SimulatedLink link,
            Conditions conditions,
            double clockRate,
            Switches switches,
            Probe probe) {
        this.link = link;
        this.conditions = conditions;
        this.clockRate = clockRate;
        client = new RoomClient(game, new LocalEnd(), hello, switches, probe);
    }

    void step(double nowMs) {
        double localMs = nowMs * clockRate;
        client.update(localMs);
        if (displayHz == 0 || nowMs < nextFrameMs) {
            return;
        }
        nextFrameMs = Numbers.max(nextFrameMs + 1000 / displayHz, nowMs);
        picture = client.draw(localMs);
        if (picture != null) {
            onDraw.accept(picture);
            driver.drive(picture, client);
        }
    }

    /** The last picture drawn, or null. */
    public @Nullable Picture picture() {
        return picture;
    }

    public int seat() {
        Welcome welcome = client.welcome();
        return welcome == null ? Ids.NONE : welcome.seat;
    }

    public int hero() {
        return Ids.avatar(seat());
    }

    public double bytesUp() {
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
