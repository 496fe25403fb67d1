package dev.hindsight.client.settings;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;

/**
 * Keeps settings between visits, as one JSON object with a version. A save writes only the setting that changed, so it
 * neither undoes what another tab has saved nor stores a name that came from a link.
 */
public final class SettingsStore {
    private static final String KEY = "hindsight.settings";
    private static final String PRINTED = "printed.";

    /** Raise it when a key changes its meaning, and convert the old form in {@link #read}. New keys need no change. */
    private static final int VERSION = 1;

    private SettingsStore() {}

    public static Settings load() {
        Settings settings = new Settings();
        takeSystemPreferences(settings);
        JsRecord stored = read();
        takeOptionsAndKeys(stored, settings);
        settings.name = stored.text("name", "");
        settings.hero = stored.text("hero", "");
        return settings;
    }

    /** Takes what other tabs save, but for the name and the hero, since each tab is a player of its own. */
    public static void follow(Settings settings, Listeners listeners, Runnable onChange) {
        // A page in the back-forward cache hears of no change, so it looks again when it comes back.
        for (String type : List.of("storage", "pageshow")) {
            listeners.on(Window.current(), type, event -> {
                JsRecord stored = read();
                if (stored.number("version", 0) == VERSION) {
                    takeOptionsAndKeys(stored, settings);
                    onChange.run();
                }
            });
        }
    }

    /** Puts back the options and the keys of a first visit. The name and the hero stay. */
    public static void reset(Settings settings) {
        settings.reset();
        takeSystemPreferences(settings);
        for (Option option : Option.values()) {
            saveOption(settings, option);
        }
        saveKeys(settings);
    }

    public static void saveName(Settings settings) {
        change(stored -> stored.put("name", settings.name));
    }

    public static void saveHero(Settings settings) {
        change(stored -> stored.put("hero", settings.hero));
    }

    public static void saveOption(Settings settings, Option option) {
        change(stored -> stored.put(option.key, settings.get(option)));
    }

    /** The keys are saved together, since binding one may move another. */
    public static void saveKeys(Settings settings) {
        change(stored -> {
            for (Action action : Action.values()) {
                String code = settings.code(action);
                stored.put(keyOf(action), code);
                // Firefox and Safari tell what is printed on a key only when it is pressed.
                if (!settings.keyNames.learned(code).isEmpty()) {
                    stored.put(PRINTED + code, settings.keyNames.learned(code));
                }
            }
        });
    }

    private static void takeOptionsAndKeys(JsRecord stored, Settings settings) {
        for (Option option : Option.values()) {
            settings.set(option, stored.number(option.key, settings.get(option)));
        }
        settings.restoreKeys(action -> stored.text(keyOf(action), ""));
        for (Action action : Action.values()) {
            settings.keyNames.learn(settings.code(action), stored.text(PRINTED + settings.code(action), ""));
        }
    }

    private static void takeSystemPreferences(Settings settings) {
        settings.set(Option.REDUCED_MOTION, Page.matches("(prefers-reduced-motion: reduce)") ? 1 : 0);
    }

    /** Empty unless settings of this version are stored. */
    private static JsRecord read() {
        JsRecord stored = JsRecord.parse(Page.recall(KEY, true));
        return stored.number("version", 0) == VERSION ? stored : JsRecord.create();
    }

    /** What a newer build has stored is left alone. */
    private static void change(Consumer<JsRecord> edit) {
        if (JsRecord.parse(Page.recall(KEY, true)).number("version", 0) <= VERSION) {
            JsRecord stored = read().put("version", VERSION);
            edit.accept(stored);
            Page.store(KEY, stored.toJson(), true);
        }
    }

    private static String keyOf(Action action) {
        return "key." + action.name();
    }
}
