package dev.hindsight.fuzz;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.game.Game;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.transport.DatagramOffer;

/** Whatever a server sends, the client plays on or says goodbye. It never throws. */
public final class ClientFuzz {
    private static final int LONGEST_MS = 6000;
    /** A client that updates only once a tick pings too late for the recorded pongs. */
    private static final int STEP_MS = 4;

    private ClientFuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        draws(input);
    }

    static boolean draws(byte[] input) {
        int[] nowMs = {0};
        Connection server = new Connection(() -> nowMs[0]);
        RoomClient client = new RoomClient(server.link, Hello.player("Ada", "flint"));
        client.offerLevel(Samples.YARD.level());
        boolean drawn = false;
        for (Messages.Message message : Messages.of(input)) {
            DatagramOffer.read(new BitReader().reset(message.bytes()));
            server.send(message);
            int untilMs = Math.min(nowMs[0] + message.ticksAfter() * Ticks.MS, LONGEST_MS);
            for (; nowMs[0] < untilMs && client.goodbye() == null; nowMs[0] += STEP_MS) {
                client.update(nowMs[0]);
                if (nowMs[0] % Ticks.MS == 0) {
                    drawn |= playFrame(client, nowMs[0]);
                }
            }
        }
        return drawn && client.goodbye() == null;
    }

    /** Presses each button in turn, so that every ability is predicted on what the server said. */
    private static boolean playFrame(RoomClient client, int nowMs) {
        int tick = nowMs / Ticks.MS;
        client.controls.setButton(1 << (tick / 4 % Game.STANDARD.input.buttons), tick % 4 == 0);
        if (client.killCam() != null) {
            client.killCam().draw(nowMs);
        }
        return client.draw(nowMs) != null;
    }
}
