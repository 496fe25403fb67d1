package dev.hindsight.client.menu;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.hud.Marks;
import dev.hindsight.client.hud.Portraits;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.settings.SettingsStore;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Hero;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A card for each hero of the roster, and the kit of the one who is picked. */
public final class HeroPicker {
    private final HTMLElement root;
    private final List<Hero> heroes;
    private final Settings settings;
    private final Portraits portraits;
    private final List<HTMLElement> cards = new ArrayList<>();

    public HeroPicker(
            HTMLElement panel, Listeners listeners, List<Hero> heroes, Settings settings, Portraits portraits) {
        root = panel;
        this.heroes = heroes;
        this.settings = settings;
        this.portraits = portraits;
        for (Hero hero : heroes) {
            HTMLElement card = Dom.addRow(Dom.find(root, ".cards"));
            Dom.setText(card, "b", hero.name);
            Dom.setText(card, "small", hero.role);
            cards.add(card);
            listeners.on(card, "click", event -> {
                settings.hero = hero.name;
                SettingsStore.saveHero(settings);
                refresh();
            });
        }
    }

    /** The place in the roster of the hero whom the settings name, or else the first. */
    public int picked() {
        for (int index = 0; index < heroes.size(); index++) {
            if (heroes.get(index).name.equals(settings.hero)) {
                return index;
            }
        }
        return 0;
    }

    /** Marks the hero in play, and the one for the next spawn if that is another. Each is a place in the roster, or -1. */
    public void mark(int inPlay, int nextSpawn) {
        for (int index = 0; index < heroes.size(); index++) {
            Dom.setAttribute(
                    cards.get(index),
                    "data-mark",
                    index == inPlay ? "In play" : index == nextSpawn ? "Next spawn" : "");
        }
    }

    public void refresh() {
        for (int index = 0; index < heroes.size(); index++) {
            Dom.setAttribute(cards.get(index), "aria-pressed", String.valueOf(index == picked()));
            portraits.copyTo(heroes.get(index).name, Dom.find(cards.get(index), "canvas"));
        }
        HTMLElement kit = Dom.find(root, ".kit");
        Dom.clearRows(kit);
        for (int slot = 0; slot < heroes.get(picked()).abilities.size(); slot++) {
            Ability ability = heroes.get(picked()).abilities.get(slot);
            HTMLElement row = Dom.addRow(kit);
            Marks.icon(row, ability.name);
            Dom.setText(row, "b", ability.name.replace('-', ' '));
            Dom.setText(row, "kbd", slot < Action.SLOTS.size() ? settings.keyName(Action.SLOTS.get(slot)) : "");
            Dom.setText(row, "span", ability.description);
            Dom.setClass(row, "is-ultimate", ability.isUltimate());
        }
    }
}
