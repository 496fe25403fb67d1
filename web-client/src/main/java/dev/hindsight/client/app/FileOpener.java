package dev.hindsight.client.app;

import dev.hindsight.client.browser.Transfers;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.engine.replay.ReplayException;
import dev.hindsight.level.MapLimits;
import dev.hindsight.room.protocol.PlainText;
import dev.hindsight.room.protocol.RoomSettings;
import org.teavm.jso.JSObject;

/** Opens the visitor's own files: a map starts a practice match, and anything else is taken for a replay. */
final class FileOpener {
    private final Shell shell;
    private final Journey journey;
    private final MapLoader maps;
    private final Practice practice;

    FileOpener(Shell shell, Journey journey, MapLoader maps, Practice practice) {
        this.shell = shell;
        this.journey = journey;
        this.maps = maps;
        this.practice = practice;
    }

    void open(JSObject file) {
        String name = Transfers.nameOf(file);
        journey.depart("Opening", name);
        if (name.endsWith(".map") || name.endsWith(".MAP") || name.endsWith(".bsp")) {
            String title = PlainText.clean(name.substring(0, name.lastIndexOf('.')), RoomSettings.MAX_MAP_NAME);
            Transfers.read(
                    file,
                    MapLimits.FILE_BYTES,
                    journey.whenLoaded(name, source -> maps.parse(title, source, practice::startOn)));
        } else {
            Transfers.read(file, Format.MAX_FILE_BYTES, journey.whenLoaded(name, this::view));
        }
    }

    void openReplay(String url) {
        journey.depart("Loading the replay", "");
        Transfers.get(url, Format.MAX_FILE_BYTES, journey.whenLoaded(url, this::view));
    }

    private void view(byte[] file) {
        try {
            shell.switchTo(new ReplayViewer(shell, Recording.ofFile(file)));
            shell.panels.close();
        } catch (ReplayException fault) {
            journey.fail(fault);
        }
    }
}
