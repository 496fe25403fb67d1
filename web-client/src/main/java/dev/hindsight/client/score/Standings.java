package dev.hindsight.client.score;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Score;
import java.util.ArrayList;
import java.util.List;

/** Everybody's score at one moment, with the most kills first. */
public final class Standings {
    public record Entry(int seat, Score score) {}

    public final List<Entry> entries;

    Standings(List<Entry> unsorted) {
        entries = new ArrayList<>(unsorted);
        entries.sort((a, b) -> b.score.kills() - a.score.kills());
    }

    /** The viewer is NONE for a spectator. */
    public static Standings of(World world, int viewerSeat) {
        List<Entry> entries = new ArrayList<>();
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            entries.add(new Entry(Ids.seatOf(hero), Score.shownTo(world, hero, viewerSeat)));
        }
        return new Standings(entries);
    }

    /** Such as "2nd". Players with the same kills share a place. It is empty for an empty seat. */
    public String placeOf(int seat) {
        int place = 0;
        for (int index = 0; index < entries.size(); index++) {
            if (index == 0
                    || entries.get(index).score.kills()
                            < entries.get(index - 1).score.kills()) {
                place = index + 1;
            }
            if (entries.get(index).seat == seat) {
                return place + (place == 1 ? "st" : place == 2 ? "nd" : place == 3 ? "rd" : "th");
            }
        }
        return "";
    }

    /** Such as "2nd of 8"; empty for an empty seat. */
    public String placeInWords(int seat) {
        return placeOf(seat).isEmpty() ? "" : placeOf(seat) + " of " + entries.size();
    }

    /** False for a figure that an older replay file does not hold. */
    public boolean hasAny(Stat stat) {
        for (Entry entry : entries) {
            if (stat.of(entry.score) > 0) {
                return true;
            }
        }
        return false;
    }

    /** All who share the best figure; none if nobody has earned one. */
    public List<Entry> best(Stat stat) {
        List<Entry> best = new ArrayList<>();
        int most = 1;
        for (Entry entry : entries) {
            int merit = stat.meritOf(entry.score);
            if (merit > most) {
                most = merit;
                best.clear();
            }
            if (merit == most) {
                best.add(entry);
            }
        }
        return best;
    }
}
