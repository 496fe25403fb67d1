package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Program;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.client.settings.Quality;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.settings.SettingsStore;
import org.teavm.jso.browser.Window;

/** The clockwork of {@code <hindsight-game>}: a short timer for the netcode, and an animation frame for the picture. */
public final class GameProgram implements Program {
    /** Several times a tick, so that an input leaves soon after it is due. */
    private static final int UPDATE_MS = 4;

    private static final double MAX_FRAME_SECONDS = 0.25;

    private final Shell shell;
    private final Launcher launcher;
    private final int timer;
    private int animationFrame;
    private double lastFrameMs = Page.nowMs();
    private boolean onScreen = true;

    private GameProgram(Shell shell) {
        this.shell = shell;
        launcher = new Launcher(shell);
        RoomForm form = new RoomForm(shell, launcher);
        new MainMenu(shell, launcher, form);
        new JoinPanel(shell, launcher.online);
        new PauseMenu(shell, form);
        new PlayersPanel(shell);
        timer = Window.setInterval(this::update, UPDATE_MS);
        animationFrame = Window.requestAnimationFrame(this::frame);
        shell.listeners.on(Window.current(), "pagehide", event -> shell.activity.close());
        begin(shell.attributes);
    }

    /** Gives a program that only says what is wrong when there is no WebGL2. */
    public static Program start(Host host) {
        Listeners listeners = new Listeners();
        Settings settings = SettingsStore.load();
        Renderer renderer = Renderer.open(
                host, Dom.find(host.getFrame(), "canvas.view"), listeners, settings.quality() == Quality.FINE);
        return renderer == null
                ? new Unsupported(host)
                : new GameProgram(new Shell(host, listeners, settings, renderer));
    }

    private void begin(Attributes attributes) {
        Settings settings = shell.settings;
        settings.name = attributes.text("name").isEmpty() ? settings.name : attributes.text("name");
        settings.hero = attributes.text("hero").isEmpty() ? settings.hero : attributes.text("hero");
        if (!attributes.text("replay").isEmpty()) {
            launcher.files.openReplay(attributes.text("replay"));
        } else if (attributes.has("autoplay")) {
            launcher.play();
        } else {
            launcher.showMenu();
        }
    }

    private boolean isPaused() {
        return !onScreen || Page.isHidden() || (shell.panels.isOpen() && !shell.notice.isBusy());
    }

    private void update() {
        try {
            shell.activity.setPaused(isPaused());
            launcher.update();
        } catch (RuntimeException fault) {
            launcher.journey.fail(fault);
        }
    }

    private void frame(double ignoredTimestamp) {
        animationFrame = Window.requestAnimationFrame(this::frame);
        double startMs = Page.nowMs();
        double sinceLastMs = startMs - lastFrameMs;
        lastFrameMs = startMs;
        if (!onScreen && !shell.notice.isBusy()) {
            return;
        }
        double seconds = Math.min(sinceLastMs / 1000, MAX_FRAME_SECONDS);
        shell.screen.beginFrame(sinceLastMs);
        if (shell.activated) {
            shell.gamepads.poll(seconds);
        }
        update();
        try {
            shell.activity.draw(seconds);
        } catch (RuntimeException fault) {
            launcher.journey.fail(fault);
        }
        if (shell.screen.hasDrawnFrame()) {
            shell.frames.record(startMs, Page.nowMs());
            if (shell.frames.frames() == 1) {
                shell.host.emit("ready", JsRecord.create());
            }
        }
    }

    @Override
    public void command(String command) {
        switch (command) {
            case "play" -> play();
            case "pause" -> shell.pause();
            case "show", "hide" -> onScreen = command.equals("show");
            case "dispose" -> dispose();
            default -> {}
        }
    }

    private void play() {
        if (shell.notice.isBusy()) {
            return;
        }
        if (shell.activity == shell.backdrop) {
            launcher.play();
        } else {
            shell.panels.close();
        }
    }

    private void dispose() {
        Window.clearInterval(timer);
        Window.cancelAnimationFrame(animationFrame);
        launcher.journey.abandon();
        shell.activity.close();
        shell.mouse.release();
        shell.listeners.dispose();
        shell.speaker.dispose();
        shell.screen.dispose();
    }

    @Override
    public JsRecord stats() {
        JsRecord stats = JsRecord.create().put("state", state()).put("backend", shell.host.getBackend());
        stats.put("frames", shell.frames.frames())
                .put("frameCpuMs", shell.frames.meanCpuMs())
                .put("drawCalls", shell.screen.drawCalls())
                .put("lit", shell.screen.isLit());
        shell.activity.addStats(stats);
        return stats;
    }

    private String state() {
        if (shell.panels.current().equals("notice")) {
            return shell.notice.isBusy() ? "loading" : launcher.journey.failedState();
        }
        String state = shell.activity.state();
        if (shell.activity == shell.backdrop || state.equals("reconnecting")) {
            return state;
        }
        boolean runsOnAServer = shell.activity instanceof LiveMatch match && !match.line.isInPage();
        return shell.panels.isOpen() || (!onScreen && !runsOnAServer) ? "paused" : state;
    }
}
