package dev.hindsight.room;

import dev.hindsight.ecs.Ids;
import dev.hindsight.replay.Kill;
import dev.hindsight.replay.Reel;
import dev.hindsight.wire.Bits;

/** A slice of a reel's bytes. The first slice also says what the reel shows. */
final class ReelPiece {
    /** With a snapshot, this fits in the 2,000 bytes that 1 Mbit/s carries in a tick. */
    static final int MAX_BYTES = 800;

    boolean first;
    boolean playOfTheMatch;
    Kill kill = new Kill(0, Ids.NONE, 0, false, false);
    int startTick;
    int endTick;
    byte[] bytes = new byte[0];

    void code(Bits bits) {
        first = bits.flag(first);
        if (first) {
            playOfTheMatch = bits.flag(playOfTheMatch);
            kill = new Kill(
                    bits.ranged(kill.tick(), 0, Integer.MAX_VALUE),
                    bits.ranged(kill.killer(), Ids.NONE, Ids.SEATS - 1),
                    bits.ranged(kill.victim(), 0, Ids.SEATS - 1),
                    bits.flag(kill.bySummon()),
                    bits.flag(kill.head()));
            startTick = kill.tick() - bits.ranged(kill.tick() - startTick, 0, Reel.TICKS);
            endTick = kill.tick() + bits.ranged(endTick - kill.tick(), 0, Reel.TICKS);
        }
        bytes = bits.bytes(bytes, MAX_BYTES);
    }
}
