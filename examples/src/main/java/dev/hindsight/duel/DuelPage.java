package dev.hindsight.duel;

import dev.hindsight.engine.browser.WebSocketLink;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.session.SimpleClient;
import java.util.Objects;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;

/** The program of the page: it connects, and then keeps the client and the canvas going. */
public final class DuelPage {
    private final HTMLDocument document = HTMLDocument.current();
    private final HTMLCanvasElement canvas = (HTMLCanvasElement) document.querySelector("canvas");
    private final Drawing drawing = new Drawing(canvas);
    private final WebSocketLink link;
    private final SimpleClient client;
    private final DuelControls controls;

    private DuelPage() {
        link = Objects.requireNonNull(WebSocketLink.open(WebSocketLink.urlOf("ws"), opened -> {}, this::update));
        client = new SimpleClient(new Duel(), link);
        controls = new DuelControls(canvas, client.controls);
    }

    public static void main(String[] arguments) {
        DuelPage page = new DuelPage();
        Window.setInterval(page::update, 4);
        page.draw();
    }

    private void update() {
        client.update(Performance.now());
    }

    private void draw() {
        Window.requestAnimationFrame(time -> draw());
        update();
        Picture picture = client.draw(Performance.now());
        if (!link.isOpen()) {
            say("Disconnected. " + link.closeReason() + client.fault() + " Reload to play again.");
        } else if (picture != null) {
            controls.aimFrom(picture.eye);
            drawing.draw(picture, controls.aim(), Performance.now());
            say(Drawing.scores(picture));
        }
    }

    private void say(String text) {
        document.querySelector("output").setTextContent(text);
    }
}
