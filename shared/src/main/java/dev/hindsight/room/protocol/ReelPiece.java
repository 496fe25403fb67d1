package dev.hindsight.room.protocol;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.replay.Kill;
import dev.hindsight.replay.Reel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The next few frames of a reel. The first piece also says what the reel shows. */
public final class ReelPiece {
    public static final int MAX_FRAMES = 32;

    private static final int MAX_FRAME_BYTES = 1 << 16;

    /** A bot's name is longer than a person's may be. */
    private static final int MAX_NAME = 2 * PlainText.MAX_NAME;

    public boolean first;
    public boolean playOfTheMatch;
    public Kill kill = new Kill(0, Ids.NONE, 0, false, false);
    public final List<String> names = new ArrayList<>(Collections.nCopies(Ids.SEATS, ""));
    public int firstTick;
    public int startTick;
    public int endTick;
    public final List<byte[]> frames = new ArrayList<>();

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
            for (int seat = 0; seat < Ids.SEATS; seat++) {
                names.set(seat, bits.text(names.get(seat), MAX_NAME));
            }
            firstTick = kill.tick() - bits.ranged(kill.tick() - firstTick, 0, Reel.TICKS);
            startTick = kill.tick() - bits.ranged(kill.tick() - startTick, 0, Reel.TICKS);
            endTick = kill.tick() + bits.ranged(endTick - kill.tick(), 0, Reel.TICKS);
        }
        for (int index = 0, count = bits.count(frames.size(), 3, MAX_FRAMES); index < count; index++) {
            if (bits.isReading()) {
                frames.add(bits.bytes(new byte[0], MAX_FRAME_BYTES));
            } else {
                bits.bytes(frames.get(index), MAX_FRAME_BYTES);
            }
        }
    }
}
