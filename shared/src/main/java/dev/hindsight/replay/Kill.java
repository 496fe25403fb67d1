package dev.hindsight.replay;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.replay.ByteSink;
import dev.hindsight.engine.replay.ByteSource;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.game.event.Death;
import java.util.List;

/** A death, by seats. The killer is NONE for the world. */
public record Kill(int tick, int killer, int victim, boolean bySummon, boolean head) {
    /** Adds the deaths of a world's last tick to a list. */
    public static void collect(World world, List<Kill> into) {
        for (int id = world.first(Death.TYPE); id != Ids.NONE; id = world.next(Death.TYPE, id)) {
            Death death = world.get(id, Death.TYPE);
            if (world.get(id, Event.TYPE).tick == world.tick()) {
                into.add(new Kill(world.tick(), death.killer, Ids.seatOf(id), death.bySummon, death.head));
            }
        }
    }

    public boolean hasOtherKiller() {
        return killer != Ids.NONE && killer != victim;
    }

    public void write(ByteSink out) {
        out.unsigned(tick);
        out.unsigned(killer + 1);
        out.unsigned(victim);
        out.unsigned((bySummon ? 1 : 0) | (head ? 2 : 0));
    }

    public static Kill read(ByteSource in) {
        int tick = in.upTo(Integer.MAX_VALUE);
        int killer = in.upTo(Format.SEATS) - 1;
        int victim = in.upTo(Format.SEATS - 1);
        int flags = in.unsigned();
        return new Kill(tick, killer, victim, (flags & 1) != 0, (flags & 2) != 0);
    }
}
