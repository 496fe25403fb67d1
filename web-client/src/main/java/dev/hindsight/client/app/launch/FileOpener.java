package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.replay.ReplayViewer;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.engine.replay.ReplayException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.room.protocol.PlainText;
import dev.hindsight.room.protocol.RoomSettings;
import org.teavm.jso.JSObject;

/** Opens the visitor's own files: a map starts a practice match, and anything else is taken for a replay. */
public final class FileOpener {
    private final GameElement element;
    private final LoadingScreen loading;
    private final MapLoader maps;
    private final Practice practice;

    FileOpener(GameElement element, LoadingScreen loading, MapLoader maps, Practice practice) {
        this.element = element;
        this.loading = loading;
        this.maps = maps;
        this.practice = practice;
    }

    public void open(JSObject file) {
        String name = Transfers.nameOf(file);
        loading.begin("Opening", name);
        if (name.endsWith(".map") || name.endsWith(".MAP") || name.endsWith(".bsp")) {
            String title = PlainText.clean(name.substring(0, name.lastIndexOf('.')), RoomSettings.MAX_MAP_NAME);
            Transfers.read(
                    file,
                    MapLimits.FILE_BYTES,
                    loading.whenLoaded(name, source -> maps.parse(title, source, practice::startOn)));
        } else {
            Transfers.read(file, Format.MAX_FILE_BYTES, loading.whenLoaded(name, this::view));
        }
    }

    public void openReplay(String url) {
        loading.begin("Loading the replay", "");
        Transfers.get(url, Format.MAX_FILE_BYTES, loading.whenLoaded(url, this::view));
    }

    private void view(byte[] file) {
        try {
            element.switchTo(new ReplayViewer(element, Recording.ofFile(file)));
            element.panels.close();
        } catch (ReplayException fault) {
            loading.fail(fault);
        }
    }
}
