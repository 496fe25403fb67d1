package dev.hindsight.client.app;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.line.Line;
import dev.hindsight.client.line.PageLine;
import dev.hindsight.client.line.ServerLine;
import dev.hindsight.ecs.Ids;
import dev.hindsight.game.match.Mode;
import dev.hindsight.level.Level;
import dev.hindsight.level.MapException;
import dev.hindsight.level.MapLimits;
import dev.hindsight.math.Numbers;
import dev.hindsight.replay.Format;
import dev.hindsight.replay.Recording;
import dev.hindsight.replay.ReplayException;
import dev.hindsight.room.Goodbye;
import dev.hindsight.room.Hello;
import dev.hindsight.room.PlainText;
import dev.hindsight.room.RoomSettings;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** Takes the element from one activity to the next. Whatever goes wrong on the way ends in a sentence and a way on. */
final class Launcher {
    private static final String RELOADED_KEY = "hindsight.reloaded";
    private static final int MAX_ANSWER_BYTES = 1 << 16;

    private final Shell shell;
    private final Attributes attributes;

    /** Counts departures, so that the answer to an abandoned request is dropped. */
    private int journey;

    private String failedState = "error";
    private boolean showsInviteOnArrival;

    Launcher(Shell shell) {
        this.shell = shell;
        attributes = shell.attributes;
    }

    /** The state that a failure's notice stands for. */
    String failedState() {
        return failedState;
    }

    void showMenu() {
        abandon();
        shell.switchTo(shell.backdrop);
        shell.panels.show("main");
        Level last = shell.screen.level();
        if (last != null) {
            shell.backdrop.show(last);
        } else {
            loadShippedMap(Maps.usualFor(Mode.PAYLOAD), shell.backdrop::show);
        }
    }

    void abandon() {
        journey++;
    }

    /** What the attributes ask for: a room by its code, quick play, or a match in the page. */
    void play() {
        if (attributes.server().isEmpty()) {
            practiceAsAttributesSay();
        } else if (attributes.text("room").isEmpty()) {
            quickPlay();
        } else {
            join(attributes.text("room"), attributes.has("spectate"));
        }
    }

    private void quickPlay() {
        quickPlay(attributes.server());
    }

    private void quickPlay(String server) {
        StringBuilder query = new StringBuilder();
        for (String name : List.of("map", "mode", "bots")) {
            query.append(query.length() == 0 ? "" : "&")
                    .append(name)
                    .append('=')
                    .append(Window.encodeURIComponent(attributes.text(name)));
        }
        connect(server, query.toString(), attributes.has("spectate"));
    }

    void join(String code, boolean spectate) {
        connect(attributes.server(), "room=" + Window.encodeURIComponent(code.trim()), spectate);
    }

    void create(JsRecord options) {
        int mine = depart("Creating a room", "");
        Transfers.post(attributes.server() + "api/rooms", options, MAX_ANSWER_BYTES, (status, body) -> {
            JsRecord answer = JsRecord.parse(new String(body, StandardCharsets.UTF_8));
            if (mine == journey && answer.text("code", "").isEmpty()) {
                fail(
                        "No room was made",
                        answer.text("error", "The server did not answer."),
                        "Try again",
                        () -> create(options));
            } else if (mine == journey) {
                join(answer.text("code", ""), false);
                showsInviteOnArrival = true;
            }
        });
    }

    private void connect(String server, String query, boolean spectate) {
        if (!server.startsWith("http")) {
            fail("No such server", "The server attribute must be an http or https address.", "", () -> {});
            return;
        }
        enter(new ServerLine(
                server, query, hello(spectate), attributes.conditions(), shell.screen.level(), this::update));
    }

    private void practiceAsAttributesSay() {
        String map = attributes.text("map");
        Mode mode = Mode.byId(attributes.text("mode"));
        if (!attributes.text("room").isEmpty()) {
            fail("No such room", "A room's code needs a server, and this page has none.", "", () -> {});
        } else if (mode == null && !attributes.text("mode").isEmpty()) {
            fail("No such mode", "The mode must be payload or deathmatch.", "", () -> {});
        } else {
            int bots = (int) attributes.number("bots", 0, Ids.SEATS, Ids.SEATS);
            Mode wanted =
                    mode != null ? mode : map.equals(Maps.usualFor(Mode.DEATHMATCH)) ? Mode.DEATHMATCH : Mode.PAYLOAD;
            practice(RoomSettings.of(map.isEmpty() ? Maps.usualFor(wanted) : map, wanted)
                    .withBots(bots));
        }
    }

    void practice(RoomSettings settings) {
        depart("Loading", "Setting up " + settings.map() + "…");
        loadShippedMap(settings.map(), level -> practiceOn(level, settings));
    }

    private void practiceOn(Level level, RoomSettings settings) {
        if (settings.mode().canPlayOn(level)) {
            enter(new PageLine(level, settings, hello(attributes.has("spectate")), attributes.conditions()));
        } else {
            fail(
                    "That map will not do",
                    level.name() + " lacks what " + settings.mode().id
                            + " needs: a spawn point, and for payload a track for the cart.",
                    "",
                    () -> {});
        }
    }

    /** A map starts a practice match, and anything else is taken for a replay. */
    void open(JSObject file) {
        String name = Transfers.nameOf(file);
        boolean isMap = name.endsWith(".map") || name.endsWith(".MAP") || name.endsWith(".bsp");
        int mine = depart("Opening", name);
        Transfers.read(file, isMap ? MapLimits.FILE_BYTES : Format.MAX_FILE_BYTES, arrival(mine, name, bytes -> {
            if (!isMap) {
                view(bytes);
                return;
            }
            Level level =
                    parse(PlainText.clean(name.substring(0, name.length() - 4), RoomSettings.MAX_MAP_NAME), bytes);
            if (level != null) {
                Mode mode = Mode.PAYLOAD.canPlayOn(level) ? Mode.PAYLOAD : Mode.DEATHMATCH;
                practiceOn(
                        level,
                        RoomSettings.of(level.name(), mode)
                                .withBots(Numbers.clamp(level.spawns().size(), 3, Ids.SEATS)));
            }
        }));
    }

    void openReplay(String url) {
        Transfers.get(url, Format.MAX_FILE_BYTES, arrival(depart("Loading the replay", ""), url, this::view));
    }

    private void view(byte[] file) {
        try {
            shell.switchTo(new ReplayViewer(shell, Recording.ofFile(file)));
            shell.panels.close();
        } catch (ReplayException fault) {
            fail(fault);
        }
    }

    private void loadShippedMap(String name, Consumer<Level> then) {
        Level last = shell.screen.level();
        String url = shell.host.assetUrl(name + ".map");
        if (url == null) {
            fail(
                    "No such map",
                    "There is no map called " + name + ". Try " + String.join(" or ", Maps.SHIPPED) + ".",
                    "",
                    () -> {});
            return;
        }
        Transfers.get(url, MapLimits.FILE_BYTES, arrival(journey, name, bytes -> {
            Level level = last != null && last.name().equals(name) && Arrays.equals(last.source(), bytes)
                    ? last
                    : parse(name, bytes);
            if (level != null) {
                then.accept(level);
            }
        }));
    }

    private @Nullable Level parse(String name, byte[] source) {
        try {
            return Level.load(name, source);
        } catch (MapException fault) {
            fail("That map does not load", fault.describe(), "", () -> {});
            return null;
        }
    }

    private Transfers.Outcome arrival(int mine, String what, Consumer<byte[]> then) {
        return (status, bytes) -> {
            if (mine == journey && status == Transfers.OK) {
                then.accept(bytes);
            } else if (mine == journey) {
                fail(
                        "Nothing was loaded",
                        what
                                + (status == Transfers.TOO_LARGE
                                        ? " is too large."
                                        : " could not be read" + (status == 0 ? "." : " (status " + status + ").")),
                        "",
                        () -> {});
            }
        };
    }

    private Hello hello(boolean spectate) {
        return new Hello(shell.settings.name, shell.pickedHero().name, spectate, "");
    }

    private int depart(String title, String message) {
        shell.switchTo(shell.backdrop);
        shell.notice.busy(title, message);
        return ++journey;
    }

    private void enter(Line line) {
        abandon();
        showsInviteOnArrival = false;
        shell.switchTo(new LiveMatch(shell, line));
        shell.notice.busy("Joining", "");
    }

    /** Keeps the activity going, and notices when a match has begun or its line has ended. */
    void update() {
        shell.activity.update();
        if (!(shell.activity instanceof LiveMatch match)) {
            return;
        }
        Goodbye ending = match.line.ending();
        if (ending != null) {
            ended(match, ending);
        } else if (match.hasBegun() && shell.notice.isBusy()) {
            Page.store(RELOADED_KEY, "", false);
            shell.panels.close();
            if (showsInviteOnArrival) {
                shell.pause();
            }
        }
    }

    private void ended(LiveMatch match, Goodbye ending) {
        String invite = match.line.invite();
        Goodbye.Reason reason = ending.reason();
        // The mark in storage keeps a page that stays stale from reloading for ever.
        if (reason == Goodbye.Reason.WRONG_VERSION
                && attributes.ownsPage()
                && Page.recall(RELOADED_KEY, false).isEmpty()
                && Page.store(RELOADED_KEY, "yes", false)) {
            Page.load(invite);
        }
        boolean spectated = match.hasBegun() && match.seat() == Ids.NONE;
        if (reason == Goodbye.Reason.IDLE || reason == Goodbye.Reason.REPLACED) {
            fail(
                    "Removed from the room",
                    ending.text(),
                    "Rejoin",
                    () -> connect(attributes.server(), invite.substring(invite.indexOf('?') + 1), spectated));
        } else if (reason == Goodbye.Reason.WRONG_VERSION) {
            fail("The game was updated", ending.text(), "Reload", () -> Page.load(attributes.ownsPage() ? invite : ""));
        } else if (reason == Goodbye.Reason.LOST && !match.hasBegun()) {
            fail("Could not join", ending.text(), "Try again", this::play);
        } else {
            fail(
                    match.hasBegun() ? "Disconnected" : "Could not join",
                    ending.text(),
                    "Find a new match",
                    match.line instanceof ServerLine lost
                            ? () -> quickPlay(lost.serverToTryNext(attributes.server()))
                            : this::play);
        }
        failedState = match.hasBegun() ? "disconnected" : "error";
    }

    /** For a fault in the middle of a frame. */
    void fail(RuntimeException fault) {
        boolean ofReplay = fault instanceof ReplayException;
        fail(
                ofReplay ? "That replay does not play" : "Something broke",
                ofReplay
                        ? String.valueOf(fault.getMessage())
                        : "The game met an error of its own: " + fault.getMessage(),
                "",
                () -> {});
    }

    private void fail(String title, String message, String retryLabel, Runnable retry) {
        abandon();
        failedState = "error";
        shell.switchTo(shell.backdrop);
        shell.notice.failed(title, message, retryLabel, retry);
        shell.host.emit("error", JsRecord.create().put("message", message));
    }
}
