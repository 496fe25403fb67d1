package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.hero.Zoom;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.weapon.Scopes;
import org.teavm.jso.dom.html.HTMLElement;

/** The sight of a zoom that charges a shot, with that charge. */
final class ScopeView {
    private final HTMLElement root;
    private final HTMLElement figure;

    ScopeView(HTMLElement hud) {
        root = Dom.find(hud, ".scope");
        figure = Dom.find(root, "b");
    }

    /** Returns whether it shows. */
    boolean update(Sight sight, Kit kit, boolean zoomed) {
        boolean shown = zoomed && hasScope(Kits.hero(sight.world(), kit));
        Dom.show(root, shown);
        if (shown) {
            int percent = Numbers.floor(100
                    * Scopes.chargeAt(
                            sight.world(), sight.hero(), sight.picture().tickOf(sight.hero())));
            Dom.setVariable(root, "--share", percent / 100.0);
            Dom.setClass(root, "full", percent == 100);
            Dom.setText(figure, percent + "%");
        }
        return shown;
    }

    private static boolean hasScope(Hero hero) {
        for (Ability ability : hero.abilities) {
            if (ability.effect instanceof Zoom zoom && zoom.charges()) {
                return true;
            }
        }
        return false;
    }
}
