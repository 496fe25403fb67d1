package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Ultimates;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The ultimate's ring, and the same on its touch button. It chimes when the charge is full. */
final class UltimateView {
    private final List<HTMLElement> rings;
    private final Consumer<Tune> speaker;
    private int shownPercent = -1;

    UltimateView(HTMLElement hud, Consumer<Tune> speaker) {
        rings = Dom.findAll(hud, ".ultimate");
        this.speaker = speaker;
    }

    void showHero(Hero hero, String keyName) {
        Ability ultimate = hero.ultimate();
        for (HTMLElement ring : rings) {
            Dom.show(ring, ultimate != null);
            Marks.icon(ring, ultimate == null ? "" : ultimate.name);
            Dom.setText(ring, "kbd", keyName);
        }
    }

    void update(Sight sight) {
        int percent = Numbers.round(100 * Ultimates.share(sight.world(), sight.hero()));
        if (percent == shownPercent) {
            return;
        }
        if (percent == 100 && sight.ownSeat() != Ids.NONE) {
            speaker.accept(Tune.ULTIMATE_READY);
        }
        shownPercent = percent;
        for (HTMLElement ring : rings) {
            Dom.setVariable(ring, "--share", percent / 100.0);
            Dom.setClass(ring, "ready", percent == 100);
            Dom.setText(ring, "b", String.valueOf(percent));
        }
    }
}
