package dev.hindsight.client.app.element;

import dev.hindsight.client.browser.BrowserStorage;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.career.CareerStore;
import dev.hindsight.client.hud.ChatBox;
import dev.hindsight.client.hud.Hud;
import dev.hindsight.client.hud.Sight;
import dev.hindsight.client.input.Gamepads;
import dev.hindsight.client.input.Intent;
import dev.hindsight.client.input.Keyboard;
import dev.hindsight.client.input.KeyboardLayout;
import dev.hindsight.client.input.Mouse;
import dev.hindsight.client.input.TouchControls;
import dev.hindsight.client.menu.CareerPanel;
import dev.hindsight.client.menu.HeroPicker;
import dev.hindsight.client.menu.NoticePanel;
import dev.hindsight.client.menu.Panels;
import dev.hindsight.client.menu.SettingsPanel;
import dev.hindsight.client.present.Presentation;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Option;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.sound.Speaker;
import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.room.protocol.Hello;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The parts of an element that outlast any one match, and who has the pointer and the keyboard. */
public final class GameElement implements Intent.Listener {
    public final Host host;
    public final Attributes attributes;
    public final Listeners listeners;
    public final Settings settings;
    public final FrameMeter frames = new FrameMeter();
    public final Speaker speaker = new Speaker();
    public final Screen screen;
    public final Hud hud;
    public final ChatBox chat;
    public final Panels panels;
    public final NoticePanel notice;
    public final Intent intent;
    public final Mouse mouse;
    public final Gamepads gamepads;
    public final TouchControls touch;
    public final HeroPicker matchPicker;
    public final CareerStore career = new CareerStore(new BrowserStorage(true));
    public final Backdrop backdrop = new Backdrop(this);
    public Activity activity = backdrop;

    /** Whether the visitor's last click or key was in this element. Until then it takes nothing from the page. */
    public boolean activated;

    private final HeroPicker mainPicker;

    public GameElement(Host host, Listeners listeners, Settings settings, Renderer renderer) {
        this.host = host;
        this.listeners = listeners;
        this.settings = settings;
        HTMLElement frame = host.getFrame();
        HTMLElement canvas = Dom.find(frame, "canvas.view");
        attributes = new Attributes(host.getElement());
        screen = new Screen(canvas, renderer, settings, attributes, this::refreshPickers);
        hud = new Hud(frame, settings, screen.portraits, this::play);
        chat = new ChatBox(frame, listeners, this::say);
        panels = new Panels(frame, listeners, settings, !isWholePage(), this::shareInput);
        notice = new NoticePanel(panels, listeners);
        intent = new Intent(this, settings);
        mouse = new Mouse(canvas, listeners, intent, settings, this::pause);
        gamepads = new Gamepads(intent, panels);
        touch = new TouchControls(frame, listeners, intent, () -> activated);
        mainPicker = new HeroPicker(panels.find("main"), listeners, Game.STANDARD.heroes, settings, screen.portraits);
        matchPicker =
                new HeroPicker(panels.find("heroes"), listeners, Game.STANDARD.heroes, settings, screen.portraits);
        new SettingsPanel(panels, listeners, settings, this::applySettings);
        new CareerPanel(panels, listeners, career, Game.STANDARD.heroes);
        Keyboard.attach(frame, listeners, intent, settings);
        KeyboardLayout.watch(frame, listeners, settings.keyNames, this::renameKeys);
        watchActivation(frame);
        applySettings();
    }

    private void watchActivation(HTMLElement frame) {
        setActivated(Dom.hasFocus(frame) || isWholePage());
        for (String type : List.of("pointerdown", "keydown")) {
            // A finger that comes down may only be scrolling past, so it counts once it has made a click.
            listeners.before(
                    frame.getOwnerDocument(),
                    type,
                    event -> setActivated(
                            Dom.passesThrough(event, frame) && (activated || !TouchControls.isFinger(event))));
        }
        listeners.before(frame, "click", event -> setActivated(true));
        for (String type : List.of("click", "keydown", "pointerup")) {
            listeners.before(frame, type, event -> speaker.unlock());
        }
    }

    private boolean isWholePage() {
        return attributes.ownsPage() && !Page.isFramed();
    }

    private void setActivated(boolean activated) {
        this.activated = activated;
        Dom.setClass(host.getFrame(), "activated", activated);
    }

    public void switchTo(Activity next) {
        intent.releaseAll();
        activity.close();
        activity = next;
        hud.clearKillFeed();
        Dom.setClass(host.getFrame(), "in-game", false);
        mouse.setDragOnly(next.looksByDragging());
    }

    public void pause() {
        if (activity != backdrop && !panels.isOpen()) {
            panels.show("pause");
        }
    }

    /** Gives pointer and keyboard to the open panel, or else to the game. */
    private void shareInput() {
        intent.setEnabled(!panels.isOpen());
        // The click that starts a match is the only one that there will be, so the pointer is taken while it loads.
        if (panels.isOpen() && !(notice.isBusy() && activity != backdrop)) {
            mouse.release();
        } else if (activated && !touch.isInUse() && !gamepads.isInUse()) {
            mouse.capture();
        }
        if (activated && panels.isOpen() && !notice.isBusy()) {
            panels.takeFocus();
        } else if (activated) {
            Dom.focus(host.getFrame());
        }
    }

    public boolean needsClick() {
        return !mouse.hasControl() && !touch.isInUse() && !gamepads.isInUse();
    }

    private void say(String text, boolean teamOnly) {
        if (!text.isEmpty()) {
            activity.say(text, teamOnly);
        }
        if (activated && !panels.isOpen()) {
            Dom.focus(host.getFrame());
        }
    }

    private void applySettings() {
        Dom.setColour(host.getFrame(), "--friend", settings.friendColour());
        Dom.setColour(host.getFrame(), "--foe", settings.foeColour());
        Dom.setClass(host.getFrame(), "calm", settings.isOn(Option.REDUCED_MOTION));
        hud.applySettings();
    }

    private void renameKeys() {
        hud.applySettings();
        refreshPickers();
    }

    public void refreshPickers() {
        mainPicker.refresh();
        matchPicker.refresh();
    }

    public Hero pickedHero() {
        return Game.STANDARD.heroes.get(mainPicker.picked());
    }

    public Hello hello(boolean spectate) {
        return new Hello(settings.name, pickedHero().name, spectate, "");
    }

    /** Points a presentation through a picture's camera, with the player's preferences. */
    public Viewpoint prepare(Presentation presentation, Picture picture) {
        Viewpoint view = presentation.viewpoint;
        view.follow(picture);
        view.aspect = screen.aspect();
        view.fieldOfView = settings.get(Option.FIELD_OF_VIEW);
        view.friendColour = settings.friendColour();
        view.foeColour = settings.foeColour();
        view.reducedMotion = settings.isOn(Option.REDUCED_MOTION);
        return view;
    }

    public void play(Tune tune) {
        speaker.play(tune, settings.get(Option.VOLUME) * (tune.isMusic ? settings.get(Option.MUSIC_VOLUME) : 1));
    }

    /** Puts a presented picture on the screen, the speaker and the HUD. */
    public void show(Sight sight, boolean killCam) {
        screen.draw(Stages.level(sight.picture().world), sight.presentation().list);
        speaker.play(sight.presentation().sounds(), settings.get(Option.VOLUME));
        Dom.setClass(host.getFrame(), "in-game", true);
        hud.showPicture(sight, killCam);
    }

    @Override
    public void act(Action action, boolean down) {
        if (action == Action.MENU && down) {
            pause();
        } else {
            activity.act(action, down);
        }
    }

    @Override
    public void move(double forward, double strafe) {
        activity.move(forward, strafe);
    }

    @Override
    public void turn(double yaw, double pitch) {
        activity.turn(yaw, pitch);
    }
}
