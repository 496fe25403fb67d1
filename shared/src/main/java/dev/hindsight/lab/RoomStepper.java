package dev.hindsight.lab;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.harness.Stepper;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Stages;
import dev.hindsight.room.Room;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Hello;
import java.util.ArrayList;
import java.util.List;

/** The stepper, with a room as its server. */
public final class RoomStepper extends Stepper {
    public final Room room;
    public final RoomSetup setup;
    public final List<Participant> participants = new ArrayList<>();

    public RoomStepper(RoomSetup setup) {
        this(new Room(setup), setup);
    }

    private RoomStepper(Room room, RoomSetup setup) {
        super(room, setup.seed);
        this.room = room;
        this.setup = setup;
    }

    public Participant join(Hello hello, Conditions conditions, Probe probe) {
        return join(hello, conditions, probe, 1);
    }

    /** A clock rate of 1.005 is a client whose clock gains half a percent. */
    public Participant join(Hello hello, Conditions conditions, Probe probe, double clockRate) {
        return join(setup.game, hello, conditions, probe, clockRate);
    }

    /** A game other than the room's makes it a modified client. */
    public Participant join(Game game, Hello hello, Conditions conditions, Probe probe, double clockRate) {
        Participant participant = new Participant(
                connect(conditions),
                conditions,
                clockRate,
                link -> new RoomClient(game, link, hello, setup.switches, probe));
        participant.client.offerLevel(Stages.level(room.world()));
        participants.add(participant);
        add(participant);
        return participant;
    }

    public World world() {
        return room.world();
    }
}
