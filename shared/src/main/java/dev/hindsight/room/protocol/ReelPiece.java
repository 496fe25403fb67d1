package dev.hindsight.room.protocol;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.replay.Reel;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.replay.Kill;

/** A slice of a reel's bytes. The first slice also says what the reel shows. */
public final class ReelPiece {
    /** With a snapshot, this fits in the 2,000 bytes that 1 Mbit/s carries in a tick. */
    public static final int MAX_BYTES = 800;

    public boolean first;
    public boolean playOfTheMatch;
    public Kill kill = new Kill(0, Ids.NONE, 0, false, false);
    public int startTick;
    public int endTick;
    public byte[] bytes = new byte[0];

    public void code(Bits bits) {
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
