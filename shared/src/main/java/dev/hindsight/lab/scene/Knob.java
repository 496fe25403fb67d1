package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.lab.OptionReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One attribute of the lab, which is also a parameter of its link.
 *
 * @param usual its value where neither the link nor the scene gives one
 * @param reader gives its text in the form that links use, or throws IllegalArgumentException
 */
public record Knob(String name, String usual, Function<OptionReader, String> reader) {
    /** A link can open at a tick in the first five minutes, since it has to run up to it. */
    private static final int MAX_TICK = Ticks.seconds(300);

    private static final List<String> OVERLAYS = List.of("ghosts", "newest", "boxes", "ray", "wallhack");

    public static final List<Knob> ALL = List.of(
            choice("scene", Scenes.IDS),
            number("lag", 150, 1000),
            number("target-lag", 60, 1000),
            number("jitter", 0, 200),
            number("target-jitter", 0, 200),
            number("loss", 0, 50),
            number("target-loss", 0, 50),
            choice("link", List.of("datagram", "tcp")),
            choice("target-link", List.of("datagram", "tcp")),
            whole("max-rewind", RewindCap.DEFAULT_MS, 0, RewindCap.MAX_MS),
            whole("snapshot-every", 1, 1, Switches.MAX_SNAPSHOT_TICKS),
            new Knob(
                    "interpolation",
                    "auto",
                    options -> "auto".equals(options.text("interpolation"))
                            ? "auto"
                            : OptionReader.toText(
                                    options.number("interpolation", 0, 0, Switches.MAX_INTERPOLATION_MS))),
            list("off", Mechanism.ids()),
            choice("trust", List.of("off", "on")),
            choice("contacts", List.of("on", "off")),
            list("overlays", OVERLAYS),
            choice("speed", List.of("1", "0.5", "0.25", "0.1")),
            new Knob("outages", "", Knob::readOutages),
            whole("tick", 0, 0, MAX_TICK),
            whole("follow", 0, 0, 2 * MAX_TICK + 1));

    private static Knob number(String name, int usual, int max) {
        return new Knob(
                name, Integer.toString(usual), options -> OptionReader.toText(options.number(name, usual, 0, max)));
    }

    private static Knob whole(String name, int usual, int min, int max) {
        return new Knob(
                name, Integer.toString(usual), options -> Integer.toString(options.whole(name, usual, min, max)));
    }

    private static Knob choice(String name, List<String> choices) {
        return new Knob(name, choices.get(0), options -> options.choice(name, choices));
    }

    private static Knob list(String name, List<String> known) {
        return new Knob(name, "", options -> String.join(",", options.subset(name, known)));
    }

    private static String readOutages(OptionReader options) {
        List<String> ticks = new ArrayList<>();
        for (String part : options.parts("outages", ',')) {
            ticks.add(Integer.toString((int) options.parse("outages", part, 0, MAX_TICK)));
        }
        return String.join(",", ticks);
    }
}
