package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Program;
import dev.hindsight.client.menu.NoticePanel;
import dev.hindsight.client.menu.Panels;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.client.settings.Settings;

/** Shows a message in place of the game, in a browser without WebGL2. */
final class Unsupported implements Program {
    private final Host host;
    private final Listeners listeners = new Listeners();

    Unsupported(Host host) {
        this.host = host;
        Panels panels = new Panels(host.getFrame(), listeners, new Settings(), true, () -> {});
        new NoticePanel(panels, listeners)
                .failed("No 3D graphics", Renderer.UNAVAILABLE, "Reload", () -> Page.load(""));
        Dom.show(Dom.find(panels.find("notice"), ".leave"), false);
        host.emit("error", JsRecord.create().put("message", Renderer.UNAVAILABLE));
    }

    @Override
    public void command(String command) {
        if (command.equals("dispose")) {
            listeners.dispose();
        }
    }

    @Override
    public JsRecord stats() {
        return JsRecord.create().put("state", "error").put("backend", host.getBackend());
    }
}
