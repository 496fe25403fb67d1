package dev.hindsight.client.menu;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.career.Career;
import dev.hindsight.client.career.CareerStore;
import dev.hindsight.client.career.Tally;
import dev.hindsight.client.score.Stat;
import dev.hindsight.game.kit.Hero;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The career page: a row of totals for each hero, and one of bests. */
public final class CareerPanel {
    private final HTMLElement root;
    private final CareerStore store;
    private final List<Hero> heroes;

    public CareerPanel(Panels panels, Listeners listeners, CareerStore store, List<Hero> heroes) {
        this.store = store;
        this.heroes = heroes;
        root = panels.find("career");
        panels.whenOpened("career", this::refresh);
        listeners.on(Window.current(), "storage", event -> {
            if (panels.current().equals("career")) {
                refresh();
            }
        });
    }

    private void refresh() {
        CareerStore.Summary summary = store.load();
        Tally all = summary.career().of(Career.ALL_HEROES);
        Dom.show(Dom.find(root, ".none-yet"), all.matches() == 0);
        Dom.show(Dom.find(root, ".tables"), all.matches() > 0);
        Dom.show(Dom.find(root, ".unreadable"), summary.unreadable() > 0);
        Dom.show(Dom.find(root, ".refused"), store.wasRefused());
        Dom.clearRows(Dom.find(root, ".totals"));
        Dom.clearRows(Dom.find(root, ".bests"));
        addRows("All heroes", all);
        for (Hero hero : heroes) {
            addRows(hero.name, summary.career().of(hero.name));
        }
    }

    private void addRows(String name, Tally tally) {
        if (tally.matches() == 0) {
            return;
        }
        HTMLElement totals = Dom.addRow(Dom.find(root, ".totals"));
        HTMLElement bests = Dom.addRow(Dom.find(root, ".bests"));
        Dom.setText(totals, "th", name);
        Dom.setText(bests, "th", name);
        Dom.setText(totals, ".matches", String.valueOf(tally.matches()));
        Dom.setText(totals, ".wins", String.valueOf(tally.wins()));
        for (Stat stat : Stat.values()) {
            Dom.setText(totals, "." + stat.key, stat.inWords(tally.total()));
            if (!stat.award.isEmpty()) {
                Dom.setText(bests, "." + stat.key, tally.best(stat) == 0 ? "–" : stat.inWords(tally.best(stat)));
            }
        }
    }
}
