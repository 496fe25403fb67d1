package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.Attributes;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.LocalTask;
import dev.hindsight.level.Level;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.function.Consumer;

/** Takes the element from one activity to the next. */
public final class Launcher {
    public final LoadingScreen loading;

    public final OnlinePlay online;

    final Practice practice;
    final FileOpener files;
    private final Edition edition;

    private final GameElement element;
    private final MapLoader maps;
    private final MapWarnings mapWarnings;
    private final DisconnectHandler disconnects;
    private Consumer<RoomSettings> roomForm = settings -> {};

    public Launcher(GameElement element, Edition edition) {
        this.element = element;
        this.edition = edition;
        loading = new LoadingScreen(element);
        maps = new MapLoader(element, loading);
        practice = new Practice(element, loading, maps);
        online = new OnlinePlay(element, loading, maps, this::update);
        mapWarnings = new MapWarnings(element);
        files = new FileOpener(element, loading, maps, practice, mapWarnings);
        disconnects = new DisconnectHandler(element, this);
    }

    /** Says how to open the form for a new room, filled in with some settings. */
    public void setRoomForm(Consumer<RoomSettings> roomForm) {
        this.roomForm = roomForm;
    }

    void offerRoomLike(RoomSettings settings) {
        showMenu();
        roomForm.accept(settings);
    }

    public void showMenu() {
        loading.abandon();
        online.forgetLastRoom();
        element.switchTo(element.backdrop);
        element.panels.show("main");
        Level last = element.screen.level();
        if (last != null) {
            element.backdrop.show(last);
        } else {
            MenuMap.choose(
                    element.attributes,
                    loading,
                    map -> maps.tryToFetch(map, level -> {
                        if (level != null) {
                            element.backdrop.show(level);
                        }
                    }));
        }
    }

    /** What the attributes ask for: a room by its code, quick play, or a match in the page. */
    public void play() {
        Attributes attributes = element.attributes;
        if (attributes.server().isEmpty()) {
            start(LocalTask.of(LocalTask.ATTRIBUTES));
        } else if (attributes.text("room").isEmpty()) {
            online.quickPlay(attributes.server());
        } else {
            online.join(attributes.text("room"), attributes.has("spectate"));
        }
    }

    public void start(LocalTask task) {
        edition.start(this, task);
    }

    /** Downloads a larger program, which takes this one's place and starts the task. */
    void handOver(String program, LocalTask task) {
        loading.begin("Loading", "");
        int attempt = loading.attempt();
        element.host.fetchProgram(program, fetched -> {
            if (attempt != loading.attempt()) {
                return;
            }
            if (fetched) {
                task.setName(element.settings.name);
                task.setHero(element.settings.hero);
                element.host.switchProgram(task);
            } else {
                loading.failToFetch("This part of the game", () -> handOver(program, task));
            }
        });
    }

    /** Keeps the activity going, and notices when a match has begun or its connection has ended. */
    public void update() {
        element.activity.update();
        mapWarnings.update();
        if (!(element.activity instanceof LiveMatch match)) {
            return;
        }
        Goodbye ending = match.connection.ending();
        if (ending != null) {
            disconnects.connectionEnded(match, ending);
        } else if ((match.hasBegun() || match.isInLobby()) && element.notice.isBusy()) {
            disconnects.matchBegan();
            loading.finish();
        }
    }
}
