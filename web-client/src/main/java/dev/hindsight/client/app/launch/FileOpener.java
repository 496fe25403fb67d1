package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.replay.ReplayViewer;
import dev.hindsight.client.browser.LocalTask;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.engine.replay.Format;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.engine.replay.ReplayException;
import dev.hindsight.level.format.MapReader;
import dev.hindsight.room.protocol.PlainText;
import dev.hindsight.room.protocol.RoomSettings;
import org.teavm.jso.JSObject;

/** Opens the visitor's own files: a map starts a practice match, and a replay opens in the viewer. */
public final class FileOpener {
    private final GameElement element;
    private final LoadingScreen loading;
    private final MapLoader maps;
    private final Practice practice;
    private final MapWarnings warnings;

    FileOpener(GameElement element, LoadingScreen loading, MapLoader maps, Practice practice, MapWarnings warnings) {
        this.element = element;
        this.loading = loading;
        this.maps = maps;
        this.practice = practice;
        this.warnings = warnings;
    }

    void open(LocalTask task) {
        if (task.getKind().equals(LocalTask.FILE)) {
            openFile(task.getFile());
        } else {
            openReplay(element.attributes.text("replay"));
        }
    }

    private void openFile(JSObject file) {
        String name = Transfers.nameOf(file);
        loading.begin("Opening", name);
        Transfers.read(file, Format.MAX_FILE_BYTES, loading.whenLoaded(name, bytes -> open(name, bytes)));
    }

    /** The content decides. The name only says which reader is to explain a file that is neither. */
    private void open(String name, byte[] file) {
        int extension = extensionOfAMap(name);
        if (Format.startsLikeAReplay(file) || name.endsWith(Format.EXTENSION)) {
            view(file);
        } else if (extension >= 0 || MapReader.startsLikeAMap(file)) {
            String title =
                    PlainText.clean(extension < 0 ? name : name.substring(0, extension), RoomSettings.MAX_MAP_NAME);
            maps.parse(title, file, level -> {
                practice.startOn(level);
                warnings.list(level);
            });
        } else {
            loading.fail("That file does not open", name + " is not a Hindsight replay, and not a Quake .map file.");
        }
    }

    /** Where it starts, in any letter case and whatever follows it, as in dm4.Map.txt; or -1. */
    private static int extensionOfAMap(String name) {
        char[] letters = name.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            letters[i] = letters[i] >= 'A' && letters[i] <= 'Z' ? (char) (letters[i] - 'A' + 'a') : letters[i];
        }
        String lower = new String(letters) + ".";
        return Math.max(lower.lastIndexOf(".map."), Math.max(lower.lastIndexOf(".bsp."), lower.lastIndexOf(".vmf.")));
    }

    private void openReplay(String url) {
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
