package dev.hindsight.engine.session;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.client.JoinInfo;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.engine.wire.MalformedException;

/** The server's first message: which seat the client has, and from which tick. */
final class Admission {
    private Admission() {}

    static JoinInfo code(Bits bits, GameDefinition game, JoinInfo join) {
        int fingerprint = game.schema().fingerprint();
        if (bits.bits(fingerprint, 32) != fingerprint) {
            throw new MalformedException("the server runs another version of the game");
        }
        return new JoinInfo(
                bits.ranged(join.seat(), 0, Ids.SEATS - 1),
                bits.ranged(join.firstTick(), 0, Integer.MAX_VALUE),
                new RewindCap(bits.ranged(join.cap().ms, 0, RewindCap.MAX_MS)));
    }
}
