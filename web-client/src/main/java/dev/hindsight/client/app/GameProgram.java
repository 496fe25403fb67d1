package dev.hindsight.client.app;

import dev.hindsight.client.app.element.Attributes;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.launch.Edition;
import dev.hindsight.client.app.launch.Launcher;
import dev.hindsight.client.app.menu.JoinPanel;
import dev.hindsight.client.app.menu.MainMenu;
import dev.hindsight.client.app.menu.RoomForm;
import dev.hindsight.client.app.menu.RoomMenus;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Faults;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.LocalTask;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Program;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.client.settings.Quality;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.settings.SettingsStore;
import java.util.List;
import org.teavm.jso.browser.Window;

/** The main loop of {@code <hindsight-game>}: a short timer for the netcode, and an animation frame for drawing. */
public final class GameProgram implements Program {
    /** Several times a tick, so that an input leaves soon after it is due. */
    private static final int UPDATE_MS = 4;

    private static final double MAX_FRAME_SECONDS = 0.25;

    private final GameElement element;
    private final Launcher launcher;
    private final RoomMenus roomMenus;
    private final int timer;
    private int animationFrame;
    private double lastFrameMs = Page.nowMs();
    private boolean onScreen = true;

    private GameProgram(GameElement element, Edition edition) {
        this.element = element;
        launcher = new Launcher(element, edition);
        RoomForm form = new RoomForm(element, launcher);
        new MainMenu(element, launcher, form);
        new JoinPanel(element, launcher.online);
        roomMenus = new RoomMenus(element, form);
        timer = Window.setInterval(this::update, UPDATE_MS);
        animationFrame = Window.requestAnimationFrame(this::frame);
        watchNavigation();
        begin(element.attributes);
    }

    /** Gives a program that only says what is wrong when there is no WebGL2. */
    public static Program start(Host host, Edition edition) {
        Listeners listeners = new Listeners();
        Settings settings = SettingsStore.load();
        Renderer renderer = Renderer.open(
                host, Dom.find(host.getFrame(), "canvas.view"), listeners, settings.quality() == Quality.FINE);
        return renderer == null
                ? new Unsupported(host)
                : new GameProgram(new GameElement(host, listeners, settings, renderer), edition);
    }

    private void watchNavigation() {
        for (String type : List.of("pagehide", "pageshow")) {
            element.listeners.on(
                    Window.current(),
                    type,
                    event -> LiveMatch.withMatch(
                            element, match -> match.connection.setPageShown(type.equals("pageshow"))));
        }
        // A host's link differs from the invite only in its fragment, so opening it over the invite loads nothing.
        element.listeners.on(Window.current(), "hashchange", event -> {
            if (launcher.online.takeHostKey()) {
                Page.load("");
            }
        });
    }

    private void begin(Attributes attributes) {
        Settings settings = element.settings;
        settings.name = attributes.text("name").isEmpty() ? settings.name : attributes.text("name");
        settings.hero = attributes.text("hero").isEmpty() ? settings.hero : attributes.text("hero");
        launcher.online.takeHostKey();
        LocalTask handedOver = element.host.getTask();
        if (handedOver != null) {
            settings.name = handedOver.getName();
            settings.hero = handedOver.getHero();
            launcher.start(handedOver);
        } else if (!attributes.text("replay").isEmpty()) {
            launcher.start(LocalTask.of(LocalTask.REPLAY));
        } else if (!launcher.online.returnToSeat()) {
            if (attributes.has("autoplay")) {
                launcher.play();
            } else {
                launcher.showMenu();
            }
        }
    }

    private boolean isPaused() {
        return !onScreen || Page.isHidden() || (element.panels.isOpen() && !element.notice.isBusy());
    }

    private void update() {
        Faults.guard(
                () -> {
                    element.activity.setPaused(isPaused());
                    launcher.update();
                    roomMenus.update();
                },
                launcher.loading::fail);
    }

    private void frame(double ignoredTimestamp) {
        animationFrame = Window.requestAnimationFrame(this::frame);
        double startMs = Page.nowMs();
        double sinceLastMs = startMs - lastFrameMs;
        lastFrameMs = startMs;
        if (!onScreen && !element.notice.isBusy()) {
            return;
        }
        double seconds = Math.min(sinceLastMs / 1000, MAX_FRAME_SECONDS);
        element.screen.beginFrame(sinceLastMs);
        if (element.activated) {
            element.gamepads.poll(seconds);
        }
        update();
        Faults.guard(() -> element.activity.draw(seconds), launcher.loading::fail);
        if (element.screen.hasDrawnFrame()) {
            element.frames.record(startMs, Page.nowMs());
            if (element.frames.frames() == 1 && element.host.getTask() == null) {
                element.host.emit("ready", JsRecord.create());
            }
        }
    }

    @Override
    public void command(String command) {
        switch (command) {
            case "play" -> play();
            case "pause" -> element.pause();
            case "show", "hide" -> onScreen = command.equals("show");
            case "dispose" -> dispose();
            default -> {}
        }
    }

    private void play() {
        if (element.notice.isBusy()) {
            return;
        }
        if (element.activity == element.backdrop) {
            launcher.play();
        } else {
            element.panels.close();
        }
    }

    private void dispose() {
        Window.clearInterval(timer);
        Window.cancelAnimationFrame(animationFrame);
        launcher.loading.abandon();
        element.activity.close();
        element.mouse.release();
        element.listeners.dispose();
        element.speaker.dispose();
        element.screen.dispose();
    }

    @Override
    public JsRecord stats() {
        JsRecord stats = JsRecord.create().put("state", state()).put("backend", element.host.getBackend());
        stats.put("frames", element.frames.frames())
                .put("frameCpuMs", element.frames.meanCpuMs())
                .put("drawCalls", element.screen.drawCalls())
                .put("lit", element.screen.isLit());
        element.activity.addStats(stats);
        return stats;
    }

    private String state() {
        if (element.panels.current().equals("notice")) {
            return element.notice.isBusy() ? "loading" : launcher.loading.failedState();
        }
        String state = element.activity.state();
        if (element.activity == element.backdrop || state.equals("reconnecting") || roomMenus.isShowingLobby()) {
            return state;
        }
        boolean runsOnAServer = element.activity instanceof LiveMatch match && !match.connection.isInPage();
        return element.panels.isOpen() || (!onScreen && !runsOnAServer) ? "paused" : state;
    }
}
