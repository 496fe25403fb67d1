package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.game.body.Status;
import org.teavm.jso.dom.html.HTMLElement;

/** A word for each spell on the hero that the picture does not make plain. */
final class StatusSigns {
    private final HTMLElement shielded;
    private final HTMLElement hasted;
    private final HTMLElement stunned;

    StatusSigns(HTMLElement hud) {
        shielded = Dom.find(hud, ".signs .protected");
        hasted = Dom.find(hud, ".signs .hasted");
        stunned = Dom.find(hud, ".signs .stunned");
    }

    void update(Status status, double tick) {
        Dom.show(shielded, tick < status.protectedUntil);
        Dom.show(hasted, tick < status.hastedUntil);
        Dom.show(stunned, tick < status.stunnedUntil);
    }
}
