package dev.hindsight.client.app;

import dev.hindsight.game.match.Mode;
import dev.hindsight.level.Level;
import dev.hindsight.room.protocol.Goodbye;

/** Takes the element from one activity to the next. */
final class Launcher {
    final Journey journey;
    final Practice practice;
    final OnlinePlay online;
    final FileOpener files;

    private final Shell shell;
    private final MapLoader maps;
    private final Recovery recovery;

    Launcher(Shell shell) {
        this.shell = shell;
        journey = new Journey(shell);
        maps = new MapLoader(shell, journey);
        practice = new Practice(shell, journey, maps);
        online = new OnlinePlay(shell, journey, this::update);
        files = new FileOpener(shell, journey, maps, practice);
        recovery = new Recovery(shell.attributes, journey, online, this::play);
    }

    void showMenu() {
        journey.abandon();
        shell.switchTo(shell.backdrop);
        shell.panels.show("main");
        Level last = shell.screen.level();
        if (last != null) {
            shell.backdrop.show(last);
        } else {
            maps.fetch(Maps.usualFor(Mode.PAYLOAD), shell.backdrop::show);
        }
    }

    /** What the attributes ask for: a room by its code, quick play, or a match in the page. */
    void play() {
        Attributes attributes = shell.attributes;
        if (attributes.server().isEmpty()) {
            practice.startAsAttributesSay();
        } else if (attributes.text("room").isEmpty()) {
            online.quickPlay(attributes.server());
        } else {
            online.join(attributes.text("room"), attributes.has("spectate"));
        }
    }

    /** Keeps the activity going, and notices when a match has begun or its line has ended. */
    void update() {
        shell.activity.update();
        if (!(shell.activity instanceof LiveMatch match)) {
            return;
        }
        Goodbye ending = match.line.ending();
        if (ending != null) {
            recovery.lineEnded(match, ending);
        } else if (match.hasBegun() && shell.notice.isBusy()) {
            recovery.matchBegan();
            journey.arrive();
        }
    }
}
