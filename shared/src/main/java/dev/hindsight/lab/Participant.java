package dev.hindsight.lab;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.harness.SimulatedClient;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.SimulatedLink;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Welcome;
import java.util.function.Function;

/** A room's client on the stepper, with someone to play it. */
public final class Participant extends SimulatedClient<RoomClient> {
    public Driver driver = Driver.IDLE;

    Participant(SimulatedLink link, Conditions conditions, double clockRate, Function<Link, RoomClient> client) {
        super(link, conditions, clockRate, client);
    }

    @Override
    protected void drawn(Picture picture) {
        super.drawn(picture);
        driver.drive(picture, client);
    }

    public int seat() {
        Welcome welcome = client.welcome();
        return welcome == null ? Ids.NONE : welcome.seat;
    }

    public int hero() {
        return Ids.avatar(seat());
    }
}
