package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.hero.SlotState;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Health, ammunition, cooldowns and the ultimate. */
final class VitalsView {
    private static final int HEALTH_PER_CELL = 25;

    private final HTMLElement vitals;
    private final HTMLElement health;
    private final HTMLElement bar;
    private final HTMLElement ammo;
    private final HTMLElement root;
    private final List<HTMLElement> slots = new ArrayList<>();
    private final List<HTMLElement> touchSlots = new ArrayList<>();
    private final UltimateView ultimate;
    private final Settings settings;
    private final Portraits portraits;
    private @Nullable Hero shown;

    VitalsView(HTMLElement root, Settings settings, Portraits portraits, Consumer<Tune> speaker) {
        this.root = root;
        ultimate = new UltimateView(root, speaker);
        this.settings = settings;
        this.portraits = portraits;
        vitals = Dom.find(root, ".vitals");
        health = Dom.find(root, ".health");
        bar = Dom.find(root, ".health-bar");
        ammo = Dom.find(root, ".ammo");
        for (int slot = 1; slot < Action.SLOTS.size(); slot++) {
            slots.add(Dom.addRow(Dom.find(root, ".slots")));
            touchSlots.add(
                    Dom.find(root, "[data-action=" + Action.SLOTS.get(slot).name() + "]:not(.ultimate)"));
        }
    }

    void forgetHero() {
        shown = null;
    }

    void update(Sight sight, Kit kit, Health points) {
        Hero hero = Kits.hero(sight.world(), kit);
        if (hero != shown) {
            showHero(hero);
        }
        Dom.setText(health, String.valueOf(points.points));
        Dom.setVariable(bar, "--share", (double) points.points / hero.health);
        Dom.setClass(vitals, "low", isLow(points));
        Dom.setText(ammo, kit.reloadEndTick != 0 ? "··" : String.valueOf(kit.ammo));
        ultimate.update(sight);
        double tick = sight.picture().tickOf(sight.hero());
        for (int slot = 1; slot < shownSlots(hero); slot++) {
            SlotState state = SlotState.of(sight.world(), sight.hero(), slot);
            double ticksLeft = state.readyTick() - tick;
            HTMLElement element = slots.get(slot - 1);
            showCooldown(element, ticksLeft);
            showCooldown(touchSlots.get(slot - 1), ticksLeft);
            Dom.setClass(element, "active", state.active());
            if (ticksLeft > 0) {
                Dom.setVariable(
                        element,
                        "--share",
                        Numbers.round(20 * (1 - ticksLeft / Math.max(1, state.waitTicks()))) / 20.0);
            }
        }
    }

    /** A slot shows once it has a control, in {@link Action#SLOTS}. An ultimate has a ring instead. */
    private static int shownSlots(Hero hero) {
        return Math.min(hero.abilities.size(), hero.ultimate() == null ? Action.SLOTS.size() : Hero.ULTIMATE_SLOT);
    }

    private static void showCooldown(HTMLElement slot, double ticksLeft) {
        Dom.setClass(slot, "cooling", ticksLeft > 0);
        Dom.setText(slot, "b", ticksLeft > 0 ? String.valueOf(Marks.secondsOf(ticksLeft)) : "");
    }

    static boolean isLow(Health health) {
        return health.points * 3 < health.maxPoints;
    }

    private void showHero(Hero hero) {
        shown = hero;
        ultimate.showHero(hero, settings.keyName(Action.ULTIMATE));
        portraits.copyTo(hero.name, Dom.find(vitals, ".portrait"));
        Dom.setText(root, ".max-health", "/ " + hero.health);
        Dom.setText(root, ".magazine", "/ " + hero.magazine);
        Dom.setVariable(bar, "--cells", Math.ceil((double) hero.health / HEALTH_PER_CELL));
        Marks.icon(Dom.find(root, ".weapon"), hero.abilities.get(0).name);
        for (int slot = 1; slot < Action.SLOTS.size(); slot++) {
            Dom.show(slots.get(slot - 1), slot < shownSlots(hero));
            Dom.show(touchSlots.get(slot - 1), slot < shownSlots(hero));
        }
        for (int slot = 1; slot < shownSlots(hero); slot++) {
            Marks.icon(slots.get(slot - 1), hero.abilities.get(slot).name);
            Marks.icon(touchSlots.get(slot - 1), hero.abilities.get(slot).name);
            Dom.setText(slots.get(slot - 1), "kbd", settings.keyName(Action.SLOTS.get(slot)));
        }
    }
}
