package dev.hindsight.duel;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.net.client.InputSampler;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector3d;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.TextRectangle;

/** Turns the keyboard and the mouse into input. */
final class DuelControls {
    private final HTMLCanvasElement canvas;
    private final InputSampler sampler;
    private final DuelInput input = new DuelInput();
    private final Set<String> keysDown = new HashSet<>();
    private final Vector3d eye = new Vector3d();
    private final Vector3d pointer = new Vector3d();

    DuelControls(HTMLCanvasElement canvas, InputSampler sampler) {
        this.canvas = canvas;
        this.sampler = sampler;
        Window window = Window.current();
        window.addEventListener("keydown", event -> key((KeyboardEvent) event, true));
        window.addEventListener("keyup", event -> key((KeyboardEvent) event, false));
        window.addEventListener("mousemove", event -> point((MouseEvent) event));
        canvas.addEventListener("mousedown", event -> {
            point((MouseEvent) event);
            sampler.setButton(DuelInput.FIRE, true);
            sampler.setButton(DuelInput.FIRE, false);
        });
        window.addEventListener("blur", event -> {
            keysDown.clear();
            readKeys();
        });
    }

    /** The aim runs from where the player is drawn to the pointer, so it changes as they move. */
    void aimFrom(Vector3d drawnEye) {
        eye.set(drawnEye);
        input.aim = Angles.yawOf(pointer.x - eye.x, pointer.z - eye.z);
        sampler.setAim(input);
    }

    int aim() {
        return input.aim;
    }

    private void point(MouseEvent event) {
        TextRectangle box = canvas.getBoundingClientRect();
        pointer.x = (event.getClientX() - box.getLeft()) * Duel.WIDTH / box.getWidth();
        pointer.z = (event.getClientY() - box.getTop()) * Duel.HEIGHT / box.getHeight();
        aimFrom(eye);
    }

    private void key(KeyboardEvent event, boolean down) {
        if (down) {
            keysDown.add(event.getCode());
        } else {
            keysDown.remove(event.getCode());
        }
        readKeys();
    }

    private void readKeys() {
        input.right = axis("KeyA", "KeyD");
        input.down = axis("KeyW", "KeyS");
        sampler.setMovement(input);
        sampler.setButton(DuelInput.DASH, keysDown.contains("Space"));
    }

    private int axis(String less, String more) {
        return (keysDown.contains(more) ? 1 : 0) - (keysDown.contains(less) ? 1 : 0);
    }
}
