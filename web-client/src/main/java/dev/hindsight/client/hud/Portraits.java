package dev.hindsight.client.hud;

import dev.hindsight.client.model.HeroModel;
import dev.hindsight.client.model.Stance;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.LevelMesh;
import dev.hindsight.game.kit.Hero;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** A picture of each hero's head and shoulders, drawn by the renderer itself, so that a new hero gets one too. */
public final class Portraits {
    private static final int SIZE = 160;

    private final Map<String, HTMLElement> canvases = new HashMap<>();

    public boolean arePainted() {
        return !canvases.isEmpty();
    }

    /** Borrows the renderer's canvas, so call it before a frame is drawn. */
    public void paint(Renderer renderer, HTMLElement view, LevelMesh mesh, List<Hero> heroes, int teamColour) {
        DrawList list = new DrawList();
        Stance stance = new Stance();
        stance.team = teamColour;
        stance.pitch = -0.15;
        // High over the level, nothing but sky is behind them.
        double floor = mesh.level.bounds().maxY() + 30;
        for (Hero hero : heroes) {
            renderer.beginFrame(SIZE, SIZE);
            list.clear();
            list.camera.aspect = 1;
            list.camera.spread = 0.17 + 0.06 * hero.size.width();
            list.camera.lookAt(0.2, floor + 1.2, 2.4, 0, floor + 1.5, 0);
            HeroModel.of(hero.name)
                    .body(list.pen.begin(Layer.SOLID, 0, floor, 0).yaw(Math.PI + 0.45), stance);
            renderer.draw(mesh, list, 0, 0, SIZE, SIZE);
            canvases.put(hero.name, snapshot(view));
        }
    }

    public void copyTo(String heroName, HTMLElement canvas) {
        HTMLElement portrait = canvases.get(heroName);
        if (portrait != null) {
            copy(portrait, canvas);
        }
    }

    @JSBody(
            params = "view",
            script = "var copy = view.cloneNode(); copy.getContext('2d').drawImage(view, 0, 0); return copy;")
    private static native HTMLElement snapshot(HTMLElement view);

    @JSBody(
            params = {"from", "to"},
            script = "to.getContext('2d').drawImage(from, 0, 0);")
    private static native void copy(HTMLElement from, HTMLElement to);
}
