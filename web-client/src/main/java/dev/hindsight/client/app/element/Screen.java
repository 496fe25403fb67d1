package dev.hindsight.client.app.element;

import dev.hindsight.client.hud.Portraits;
import dev.hindsight.client.render.Governor;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.LevelMesh;
import dev.hindsight.client.settings.Option;
import dev.hindsight.client.settings.Quality;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.Game;
import dev.hindsight.level.Level;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The canvas: how many pixels it has, and the level that is ready to be drawn on it. */
public final class Screen {
    private static final double MAX_PIXEL_RATIO = 2;
    private static final double MAX_PIXELS = 2560 * 1440;

    final Portraits portraits = new Portraits();

    private final HTMLElement canvas;
    private final Renderer renderer;
    private final Settings settings;
    private final Attributes attributes;
    private final Governor governor;
    private final Runnable onPortraits;
    private @Nullable LevelMesh mesh;
    private int width = 1;
    private int height = 1;
    private boolean drawn;

    Screen(HTMLElement canvas, Renderer renderer, Settings settings, Attributes attributes, Runnable onPortraits) {
        this.canvas = canvas;
        this.renderer = renderer;
        this.settings = settings;
        this.attributes = attributes;
        this.onPortraits = onPortraits;
        governor = new Governor(renderer.isAccelerated());
        // Compiling the shaders stalls the page, which is better done before a room's clock runs.
        beginFrame(0);
        renderer.beginFrame(width, height);
    }

    /** Call it before anything in the page is changed, since it reads the layout. */
    public void beginFrame(double sinceLastMs) {
        drawn = false;
        governor.frameTook(sinceLastMs);
        Quality quality = settings.quality();
        renderer.setFine(quality == Quality.FINE || (quality != Quality.PLAIN && governor.allowsFine()));
        double cssWidth = Math.max(1, canvas.getClientWidth());
        double cssHeight = Math.max(1, canvas.getClientHeight());
        double ratio = Math.min(
                Math.min(Window.current().getDevicePixelRatio(), MAX_PIXEL_RATIO),
                Math.sqrt(MAX_PIXELS / (cssWidth * cssHeight)));
        double scale = attributes.number(
                "scale", 0.1, 1, settings.get(Option.RENDER_SCALE) * (quality == Quality.FINE ? 1 : governor.scale()));
        width = Math.max(1, Numbers.round(cssWidth * ratio * scale));
        height = Math.max(1, Numbers.round(cssHeight * ratio * scale));
    }

    double aspect() {
        return (double) width / height;
    }

    /** The level that was drawn last. */
    @Nullable
    public Level level() {
        return mesh == null ? null : mesh.level;
    }

    void draw(Level level, DrawList list) {
        if (mesh == null || mesh.level != level) {
            mesh = new LevelMesh(level);
        }
        if (!portraits.arePainted()) {
            portraits.paint(renderer, canvas, mesh, Game.STANDARD.heroes, settings.friendColour());
            onPortraits.run();
        }
        renderer.beginFrame(width, height);
        renderer.draw(mesh, list, 0, 0, width, height);
        drawn = true;
    }

    public boolean hasDrawnFrame() {
        return drawn;
    }

    public boolean isLit() {
        return mesh != null && mesh.lightmap.isBaked();
    }

    public int drawCalls() {
        return renderer.drawCalls();
    }

    public void dispose() {
        renderer.dispose();
    }
}
