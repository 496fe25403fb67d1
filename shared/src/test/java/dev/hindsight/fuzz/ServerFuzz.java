package dev.hindsight.fuzz;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.replay.MemorySink;
import dev.hindsight.room.Room;
import dev.hindsight.room.RoomSetup;
import java.util.List;

/** Nothing that a host and a guest can send makes their room throw. */
public final class ServerFuzz {
    private static final int MOST_TICKS = 250;

    private ServerFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        seatsBoth(input);
    }

    static boolean seatsBoth(byte[] input) {
        RoomSetup setup = new RoomSetup(List.of(Samples.YARD), Samples.settings(0));
        setup.hosted = true;
        setup.replays = new MemorySink();
        Room room = new Room(setup);
        int[] tick = {0};
        Connection host = new Connection(() -> tick[0] * Ticks.MS);
        Connection guest = new Connection(() -> tick[0] * Ticks.MS);
        room.accept(host.link);
        room.accept(guest.link);
        for (Messages.Message message : Messages.of(input)) {
            (message.has(Messages.GUEST) ? guest : host).send(message);
            for (int left = message.ticksAfter(); left > 0 && tick[0] < MOST_TICKS; left--) {
                room.tick(++tick[0] * Ticks.MS);
            }
        }
        return room.humans() == 2;
    }
}
