package dev.hindsight.client.settings;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Page;

/** Keeps settings between visits, as one JSON object with a version. */
public final class SettingsStore {
    private static final String KEY = "hindsight.settings";

    /** Raise it when a key changes its meaning, and convert the old form in {@link #load}. New keys need no change. */
    private static final int VERSION = 1;

    private SettingsStore() {}

    public static Settings load() {
        Settings settings = new Settings();
        settings.set(Option.REDUCED_MOTION, Page.matches("(prefers-reduced-motion: reduce)") ? 1 : 0);
        JsRecord stored = JsRecord.parse(Page.recall(KEY, true));
        if (stored.number("version", 0) == VERSION) {
            for (Option option : Option.values()) {
                settings.set(option, stored.number(option.key, settings.get(option)));
            }
            for (Action action : Action.values()) {
                settings.bind(action, stored.text(keyOf(action), ""));
            }
            settings.name = stored.text("name", "");
            settings.hero = stored.text("hero", "");
        }
        return settings;
    }

    public static void save(Settings settings) {
        JsRecord stored = JsRecord.create()
                .put("version", VERSION)
                .put("name", settings.name)
                .put("hero", settings.hero);
        for (Option option : Option.values()) {
            stored.put(option.key, settings.get(option));
        }
        for (Action action : Action.values()) {
            stored.put(keyOf(action), settings.code(action));
        }
        Page.store(KEY, stored.toJson(), true);
    }

    private static String keyOf(Action action) {
        return "key." + action.name();
    }
}
