package dev.hindsight.lab.scene;

import dev.hindsight.engine.math.Decimals;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.lab.OptionReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scene and the value of each {@link Knob}. The same setting always gives the same run, so a link can name a moment. */
public final class Setting {
    private static final String TARGET = "target-";

    /** Each of these is the target's too, unless the target has its own. */
    private static final List<String> SHARED = List.of("jitter", "loss", "link");

    private static final List<String> MOMENT = List.of("tick", "outages", "follow");

    public final Scene scene;

    /** A sentence for each bad value. Its knob keeps the scene's own. */
    public final List<String> ignored = new ArrayList<>();

    private final Map<String, String> given = new HashMap<>();
    private final OptionReader values = new OptionReader(this::text);

    public Setting(Function<String, @Nullable String> attributes) {
        OptionReader options = new OptionReader(attributes);
        for (Knob knob : Knob.ALL) {
            try {
                if (options.text(knob.name()) != null) {
                    given.put(knob.name(), knob.reader().apply(options));
                }
            } catch (IllegalArgumentException bad) {
                ignored.add(String.valueOf(bad.getMessage()));
            }
        }
        scene = Scenes.named(given.getOrDefault("scene", Scenes.IDS.get(0)));
    }

    /** The same with one knob changed, and no other. A bad value changes nothing, and is listed as ignored. */
    public Setting with(String name, String value) {
        Setting changed = new Setting(other -> other.equals(name) ? value : text(other));
        if (!changed.ignored.isEmpty()) {
            changed.given.put(name, text(name));
        }
        return changed;
    }

    /** The same, naming no moment. */
    public Setting fromStart() {
        return new Setting(name -> MOMENT.contains(name) ? null : given.get(name));
    }

    /** The same, paused on a tick. It names no moment if a link cannot hold this one. */
    public Setting at(int tick, List<Integer> outageTicks, int followed) {
        List<String> outages = new ArrayList<>();
        outageTicks.forEach(outage -> outages.add(outage.toString()));
        List<String> texts = List.of(Integer.toString(tick), String.join(",", outages), Integer.toString(followed));
        Setting paused = new Setting(name -> MOMENT.contains(name) ? texts.get(MOMENT.indexOf(name)) : given.get(name));
        return paused.ignored.isEmpty() ? paused : fromStart();
    }

    public String text(String name) {
        String text = given.get(name);
        return text != null ? text : implied(name);
    }

    /** The value of a knob that a link leaves out. */
    private String implied(String name) {
        String shared = name.startsWith(TARGET) ? name.substring(TARGET.length()) : "";
        String usual = scene.knobs.get(name);
        if (SHARED.contains(shared) && (usual == null || !text(shared).equals(implied(shared)))) {
            return text(shared);
        }
        for (Knob knob : Knob.ALL) {
            usual = usual == null && knob.name().equals(name) ? knob.usual() : usual;
        }
        return Objects.requireNonNull(usual, name);
    }

    public double number(String name) {
        return Decimals.parse(text(name));
    }

    public List<String> list(String name) {
        return values.parts(name, ',');
    }

    public boolean isOn(String name) {
        return text(name).equals("on");
    }

    /** The query of a lab page that opens with this setting. */
    public String query() {
        StringBuilder query = new StringBuilder("?scene=" + scene.id);
        for (Knob knob : Knob.ALL.subList(1, Knob.ALL.size())) {
            if (!text(knob.name()).equals(implied(knob.name()))) {
                query.append('&').append(knob.name()).append('=').append(text(knob.name()));
            }
        }
        return query.toString();
    }

    Conditions shooterLink() {
        return link("");
    }

    Conditions targetLink() {
        return link(TARGET);
    }

    private Conditions link(String prefix) {
        Conditions link = new Conditions();
        link.roundTripMs = number(prefix + "lag");
        link.jitterMs = number(prefix + "jitter");
        link.lossPercent = number(prefix + "loss");
        link.tcp = text(prefix + "link").equals("tcp");
        return link;
    }

    Switches switches() {
        Switches switches = new Switches();
        values.mechanismsOff("off", switches);
        values.timing("snapshot-every", switches);
        return switches;
    }
}
