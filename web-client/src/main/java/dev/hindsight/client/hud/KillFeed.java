package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.engine.ecs.Ids;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The last few deaths, and a line for the player's own kill. */
final class KillFeed {
    private static final int MAX_LINES = 5;
    private static final double LINE_MS = 7000;
    private static final double OWN_KILL_MS = 2000;

    private record Line(HTMLElement element, double addedMs) {}

    private final HTMLElement feed;
    private final HTMLElement ownKill;
    private final List<Line> lines = new ArrayList<>();
    private double ownKillMs;

    KillFeed(HTMLElement hud) {
        feed = Dom.find(hud, ".feed");
        ownKill = Dom.find(hud, ".elimination");
    }

    void add(Sight sight, Feedback.Obituary death, double nowMs) {
        HTMLElement line = Dom.addRow(feed);
        boolean hasKiller = death.killer() != Ids.NONE && death.killer() != death.victim();
        name(sight, Dom.find(line, ".victim"), death.victim());
        if (hasKiller) {
            name(sight, Dom.find(line, ".killer"), death.killer());
        }
        Marks.icon(line, death.ability());
        Dom.setClass(line, "head", death.head());
        boolean ownDoing = hasKiller && death.killer() == sight.ownSeat();
        Dom.setClass(line, "mine", ownDoing || death.victim() == sight.ownSeat());
        lines.add(new Line(line, nowMs));
        if (ownDoing) {
            Dom.setText(ownKill, "Eliminated " + sight.names().apply(death.victim()));
            ownKillMs = nowMs;
        }
    }

    void clear() {
        expire(Double.POSITIVE_INFINITY);
        ownKillMs = 0;
    }

    void expire(double nowMs) {
        while (lines.size() > MAX_LINES || (!lines.isEmpty() && nowMs - lines.get(0).addedMs > LINE_MS)) {
            Dom.remove(lines.remove(0).element);
        }
        Dom.show(ownKill, nowMs - ownKillMs < OWN_KILL_MS);
    }

    private static void name(Sight sight, HTMLElement element, int seat) {
        Dom.setText(element, sight.names().apply(seat));
        Marks.side(element, sight.isFriend(seat));
    }
}
