package dev.hindsight.lab;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.net.link.SimulatedLink;
import dev.hindsight.game.body.Stages;
import dev.hindsight.room.Room;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.protocol.Hello;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Runs a room and any number of clients, a millisecond at a time. */
public final class Stepper {
    public final Room room;
    public final RoomSetup setup;
    public final List<Participant> participants = new ArrayList<>();
    /** Called after each of the server's ticks. */
    public Consumer<Frame> onTick = frame -> {};

    private int nowMs;

    public Stepper(RoomSetup setup) {
        this.setup = setup;
        room = new Room(setup);
    }

    public Participant join(Hello hello, Conditions conditions, Probe probe) {
        return join(hello, conditions, probe, 1);
    }

    /** A clock rate of 1.005 is a client whose clock gains half a percent. */
    public Participant join(Hello hello, Conditions conditions, Probe probe, double clockRate) {
        Participant participant =
                new Participant(setup.game, hello, connect(conditions), conditions, clockRate, setup.switches, probe);
        participant.client.offerLevel(Stages.level(room.world()));
        participants.add(participant);
        return participant;
    }

    /** A link that the room has accepted, with nobody at the other end yet. */
    public SimulatedLink connect(Conditions conditions) {
        SimulatedLink link = new SimulatedLink(conditions, Hashes.mix(setup.seed, participants.size()), this::nowMs);
        room.accept(link.serverEnd);
        return link;
    }

    public void stepMs() {
        nowMs++;
        if (nowMs % Ticks.MS == 0) {
            onTick.accept(room.tick(nowMs));
        }
        for (int index = 0; index < participants.size(); index++) {
            participants.get(index).step(nowMs);
        }
    }

    public void runMs(int ms) {
        for (int step = 0; step < ms; step++) {
            stepMs();
        }
    }

    public double nowMs() {
        return nowMs;
    }

    public World world() {
        return room.world();
    }
}
