package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.input.Intent;
import dev.hindsight.client.input.Keyboard;
import dev.hindsight.client.input.Mouse;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.settings.SettingsStore;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.room.client.Controls;
import java.util.List;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * Lets the visitor play the shooter: by mouse and keys, or on a touch screen by three buttons with the aim done for
 * them.
 */
final class Visitor implements Intent.Listener {
    private final HTMLElement frame;
    private final Supplier<Experiment> experiment;
    private final Intent intent;
    private final Mouse mouse;
    private final boolean touch = Page.matches("(pointer: coarse)");
    private boolean inControl;

    Visitor(HTMLElement frame, Listeners listeners, Supplier<Experiment> experiment, Runnable tookControl) {
        this.frame = frame;
        this.experiment = experiment;
        Settings settings = SettingsStore.load();
        intent = new Intent(this, settings);
        mouse = new Mouse(Dom.find(frame, "canvas.view"), listeners, intent, settings, () -> setInControl(false));
        Keyboard.attach(frame, listeners, intent, settings);
        listeners.onClick(frame, ".take", () -> {
            setInControl(!inControl);
            tookControl.run();
        });
        for (HTMLElement button : Dom.findAll(frame, ".pad button")) {
            double strafe = Dom.number(button.getAttribute("value"), 0);
            for (String type : List.of("pointerdown", "pointerup", "pointercancel", "pointerleave")) {
                listeners.on(button, type, (Event event) -> press(strafe, type.equals("pointerdown")));
            }
        }
    }

    void setInControl(boolean wanted) {
        inControl = wanted;
        intent.setEnabled(wanted);
        experiment.get().shooter.client.controls.releaseAll();
        Dom.setText(frame, ".take", wanted ? "Watch" : "Take control");
        Dom.show(Dom.find(frame, ".pad"), wanted && touch);
        Dom.show(Dom.find(frame, ".keys"), wanted && !touch);
        if (wanted && !touch) {
            Dom.focus(frame);
            mouse.capture();
        } else {
            mouse.release();
        }
    }

    /** Call it on each frame. */
    void update() {
        experiment.get().visitorShoots = inControl;
        if (inControl && touch) {
            experiment.get().aimForVisitor();
        }
    }

    private void press(double strafe, boolean down) {
        if (strafe == 0) {
            act(Action.PRIMARY, down);
        } else {
            move(0, down ? strafe : 0);
        }
    }

    @Override
    public void act(Action action, boolean down) {
        if (action.button() != 0) {
            controls().setButton(action.button(), down);
        }
    }

    @Override
    public void move(double forward, double strafe) {
        controls().move(forward, strafe);
    }

    @Override
    public void turn(double yaw, double pitch) {
        controls().turn(yaw, pitch);
    }

    private Controls controls() {
        return experiment.get().shooter.client.controls;
    }
}
