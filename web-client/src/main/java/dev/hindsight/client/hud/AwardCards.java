package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.score.Standings;
import dev.hindsight.client.score.Stat;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** On the result screen, a card for the best in each figure. */
final class AwardCards {
    private final HTMLElement root;
    private final List<HTMLElement> byStat = new ArrayList<>();

    AwardCards(HTMLElement scoreboard) {
        root = Dom.find(scoreboard, ".awards");
        for (Stat stat : Stat.values()) {
            HTMLElement card = Dom.addRow(root);
            Dom.setText(card, "small", stat.award);
            byStat.add(card);
        }
    }

    void show(Sight sight, Standings standings, boolean over) {
        Dom.show(root, over);
        for (Stat stat : Stat.values()) {
            HTMLElement card = byStat.get(stat.ordinal());
            List<Standings.Entry> best = over && !stat.award.isEmpty() ? standings.best(stat) : List.of();
            Dom.show(card, !best.isEmpty());
            if (!best.isEmpty()) {
                fill(card, sight, stat, best);
            }
        }
    }

    /** A shared card names the viewer if they have a share in it. */
    private static void fill(HTMLElement card, Sight sight, Stat stat, List<Standings.Entry> best) {
        Standings.Entry named = best.get(0);
        for (Standings.Entry entry : best) {
            named = entry.seat() == sight.ownSeat() ? entry : named;
        }
        Marks.side(card, sight.isFriend(named.seat()));
        Dom.setClass(card, "mine", named.seat() == sight.ownSeat());
        Dom.setText(card, "strong", stat.inWords(named.score()));
        Dom.setText(card, "b", sight.names().apply(named.seat()));
        Dom.setText(card, "span", best.size() == 1 ? "" : "+" + (best.size() - 1));
    }
}
