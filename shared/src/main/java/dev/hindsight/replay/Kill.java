package dev.hindsight.replay;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.replay.Marker;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.game.event.Death;
import java.util.ArrayList;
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

    public Marker toMarker() {
        return new Marker(tick, killer, victim, (bySummon ? 1 : 0) | (head ? 2 : 0));
    }

    public static Kill of(Marker marker) {
        return new Kill(
                marker.tick(), marker.bySeat(), marker.toSeat(), (marker.flags() & 1) != 0, (marker.flags() & 2) != 0);
    }

    public static List<Kill> in(Recording recording) {
        List<Kill> kills = new ArrayList<>();
        recording.markers().forEach(marker -> kills.add(of(marker)));
        return kills;
    }

    /** The seat through whose eyes it is shown, or NONE. */
    public int cameraSeat() {
        return hasOtherKiller() ? killer : Ids.NONE;
    }
}
