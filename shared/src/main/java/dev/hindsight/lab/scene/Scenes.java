package dev.hindsight.lab.scene;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.game.input.Buttons;
import java.util.List;
import java.util.Map;

/** The course, in order: each scene solves a problem that the one before it leaves. The words that go with them are in the lab's markup. */
public final class Scenes {
    public static final List<String> IDS = List.of(
            "authority",
            "prediction",
            "rollback",
            "interpolation",
            "loss",
            "transports",
            "rewind",
            "movers",
            "cover",
            "peeking",
            "high-ping",
            "killcam",
            "culling",
            "contacts");

    private static final int AWAY = 0;
    private static final int TOWARD = Angles.HALF;

    private Scenes() {}

    /** The id is one of {@link #IDS}. */
    public static Scene named(String id) {
        return switch (id) {
            case "authority" -> authority();
            case "prediction" -> prediction();
            case "rollback" -> rollback();
            case "interpolation" -> interpolation();
            case "loss" -> loss();
            case "transports" -> transports();
            case "rewind" -> rewind();
            case "movers" -> movers();
            case "cover" -> cover();
            case "peeking" -> peeking();
            case "high-ping" -> highPing();
            case "killcam" -> killCam();
            case "culling" -> culling();
            case "contacts" -> contacts();
            default -> throw new IllegalArgumentException("There is no scene " + id + ".");
        };
    }

    private static Scene authority() {
        Scene scene = new Scene(
                "authority",
                new Scene.Role("flint", -4.5, 1.2, -Angles.QUARTER, Parts.sprints(55)),
                new Scene.Role("flint", -4.5, -1.4, -Angles.QUARTER, Parts.sprints(55)));
        scene.knobs = Map.of("lag", "120", "trust", "on", "overlays", "ghosts");
        scene.withCheat = true;
        scene.repeatTicks = seconds(2.5);
        return scene;
    }

    private static Scene prediction() {
        Scene scene = new Scene(
                "prediction",
                new Scene.Role("flint", -2.5, 1.5, AWAY, Parts.dashes(48, 32)),
                new Scene.Role("solder", 0, -3, TOWARD, Parts.STAND));
        scene.knobs = Map.of("lag", "240", "overlays", "ghosts");
        scene.repeatTicks = 3 * 160;
        scene.spanMetres = 8;
        return scene;
    }

    private static Scene rollback() {
        Scene scene = new Scene(
                "rollback",
                new Scene.Role("rime", -1, 2, AWAY, Parts.FREEZE),
                new Scene.Role("vault", -2, -2, -Angles.QUARTER, Parts.LEAP_TOO_LATE));
        scene.knobs = Map.of("lag", "40", "target-lag", "260", "overlays", "ghosts");
        scene.repeatTicks = seconds(4.5);
        scene.inEarnest = true;
        scene.spanMetres = 9;
        return scene;
    }

    private static Scene interpolation() {
        Scene scene = new Scene(
                "interpolation",
                new Scene.Role("flint", 0, 2.5, AWAY, Parts.STAND),
                new Scene.Role("solder", -3.5, -1.5, AWAY, Parts.dashes(85, 0)));
        scene.knobs = Map.of(
                "lag", "60", "snapshot-every", "10", "off", "interpolation", "max-rewind", "500", "overlays", "newest");
        scene.repeatTicks = 6 * 170;
        scene.spanMetres = 9;
        return scene;
    }

    private static Scene loss() {
        Scene scene = new Scene(
                "loss",
                new Scene.Role(
                        "flint", -2.5, 1.5, AWAY, Parts.both(Parts.dashes(48, 0), Parts.taps(Buttons.PRIMARY, 16))),
                new Scene.Role("solder", 4, -3, TOWARD, Parts.STAND));
        scene.knobs = Map.of("lag", "100", "loss", "20", "overlays", "ghosts");
        scene.repeatTicks = 10 * 96;
        return scene;
    }

    private static Scene transports() {
        Scene scene = new Scene(
                "transports",
                new Scene.Role("flint", -3.5, 1.5, AWAY, Parts.dashes(85, 0)),
                new Scene.Role("flint", -3.5, -2, AWAY, Parts.dashes(85, 0)));
        // With the usual cap, dead reckoning would cover for part of the stall.
        scene.knobs = Map.of(
                "lag", "200", "target-lag", "200", "link", "tcp", "target-link", "datagram", "max-rewind", "1000");
        scene.repeatTicks = 2 * 170;
        scene.lossBeat = 25;
        scene.spanMetres = 9;
        return scene;
    }

    private static Scene rewind() {
        Scene scene = new Scene(
                "rewind",
                new Scene.Role("flint", 0, 3.5, AWAY, Parts.snipes(1, 45)),
                new Scene.Role("flint", -3.5, -2, AWAY, Parts.dashes(68, 0)));
        scene.knobs = Map.of("lag", "180", "overlays", "boxes,ray");
        scene.repeatTicks = 4 * 136;
        return scene;
    }

    private static Scene movers() {
        Scene scene = new Scene(
                "movers",
                new Scene.Role("flint", 33, 5, AWAY, Parts.snipes(0.7, 24)),
                new Scene.Role("flint", 30.5, -4, AWAY, Parts.ESCORT));
        scene.knobs = Map.of("lag", "180", "overlays", "boxes,ray");
        scene.withCart = true;
        scene.focusX = 33;
        scene.focusZ = 1;
        scene.spanMetres = 14.5;
        scene.cameraPitch = -0.8;
        return scene;
    }

    private static Scene cover() {
        Scene scene = new Scene(
                "cover",
                new Scene.Role("flint", 16, 3.5, AWAY, Parts.snipes(1, 7)),
                new Scene.Role("flint", 13, -3, AWAY, Parts.dashes(52, 60)));
        scene.knobs = Map.of("lag", "200", "overlays", "ray");
        scene.repeatTicks = 2 * 224;
        scene.focusX = 16;
        scene.spanMetres = 12.5;
        scene.cameraPitch = -1.1;
        return scene;
    }

    private static Scene peeking() {
        Scene scene = new Scene(
                "peeking",
                new Scene.Role("flint", 16, 3.5, AWAY, Parts.snipes(1, 7)),
                new Scene.Role("flint", 17.4, -3, TOWARD, Parts.dashes(36, 45)));
        scene.knobs = Map.of("lag", "60", "overlays", "ray");
        scene.repeatTicks = 2 * 81;
        scene.focusX = 16;
        scene.spanMetres = 12.5;
        scene.cameraPitch = -1.1;
        return scene;
    }

    private static Scene highPing() {
        Scene scene = new Scene(
                "high-ping",
                new Scene.Role("flint", 0, 3.5, AWAY, Parts.snipes(1, 22)),
                new Scene.Role("flint", -4.5, -2, AWAY, Parts.dashes(86, 0)));
        scene.knobs = Map.of("lag", "450", "overlays", "boxes,ray");
        scene.repeatTicks = 4 * 172;
        scene.spanMetres = 11.5;
        return scene;
    }

    private static Scene killCam() {
        Scene scene = new Scene(
                "killcam",
                new Scene.Role("flint", 0, 3.5, AWAY, Parts.snipes(1, 14)),
                new Scene.Role("flint", -3.5, -2, AWAY, Parts.dashes(68, 0)));
        // The reader is asked to raise the lag, and beyond the cap the shooter would only be guessing.
        scene.knobs = Map.of("max-rewind", "1000", "overlays", "ray");
        scene.repeatTicks = seconds(12);
        scene.inEarnest = true;
        return scene;
    }

    private static Scene culling() {
        Scene scene = new Scene(
                "culling",
                new Scene.Role("rime", 50.5, -1.5, -Angles.QUARTER, Parts.STAND),
                new Scene.Role("rime", 59.5, -7, Angles.QUARTER, Parts.both(Parts.dashes(140, 40), Parts.STAND)));
        scene.knobs = Map.of("lag", "60", "off", "culling", "overlays", "wallhack");
        scene.throughShootersEyes = true;
        scene.repeatTicks = 2 * 180;
        scene.focusX = 56;
        scene.focusZ = -1;
        scene.spanMetres = 16;
        scene.cameraPitch = -1.25;
        return scene;
    }

    private static Scene contacts() {
        Scene scene = new Scene(
                "contacts",
                new Scene.Role("vault", -1.2, -6, AWAY, Parts.firesAt(0, 1.4, -8, 47)),
                new Scene.Role("solder", 2.8, -4.4, AWAY, Parts.firesAt(0, 1.4, -8, 376)));
        scene.focusZ = -8;
        scene.spanMetres = 5;
        scene.cameraPitch = -0.2;
        scene.repeatTicks = 2 * 376;
        return scene;
    }
}
