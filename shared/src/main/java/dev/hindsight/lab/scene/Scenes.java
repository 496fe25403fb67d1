package dev.hindsight.lab.scene;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.game.input.Buttons;
import java.util.List;

/** The guided scenes. The words that go with them are in the lab's markup. */
public final class Scenes {
    public static final List<String> IDS =
            List.of("prediction", "rollback", "loss", "rewind", "movers", "cover", "high-ping", "killcam", "contacts");

    private static final int AWAY = 0;
    private static final int TOWARD = Angles.HALF;

    private Scenes() {}

    /** The id is one of {@link #IDS}. */
    public static Scene named(String id) {
        return switch (id) {
            case "prediction" -> prediction();
            case "rollback" -> rollback();
            case "loss" -> loss();
            case "rewind" -> rewind();
            case "movers" -> movers();
            case "cover" -> cover();
            case "high-ping" -> highPing();
            case "killcam" -> killCam();
            case "contacts" -> contacts();
            default -> throw new IllegalArgumentException("There is no scene " + id + ".");
        };
    }

    private static Scene prediction() {
        Scene scene = new Scene(
                "prediction",
                new Scene.Role("flint", -2.5, 1.5, AWAY, Parts.dashes(48, 32)),
                new Scene.Role("solder", 0, -3, TOWARD, Parts.STAND));
        scene.shooterLagMs = 240;
        scene.repeatTicks = 3 * 160;
        scene.spanMetres = 8;
        return scene;
    }

    private static Scene rollback() {
        Scene scene = new Scene(
                "rollback",
                new Scene.Role("rime", -1, 2, AWAY, Parts.FREEZE),
                new Scene.Role("vault", -2, -2, -Angles.QUARTER, Parts.LEAP_TOO_LATE));
        scene.shooterLagMs = 40;
        scene.targetLagMs = 260;
        scene.repeatTicks = seconds(4.5);
        scene.inEarnest = true;
        scene.spanMetres = 9;
        return scene;
    }

    private static Scene loss() {
        Scene scene = new Scene(
                "loss",
                new Scene.Role(
                        "flint", -2.5, 1.5, AWAY, Parts.both(Parts.dashes(48, 0), Parts.taps(Buttons.PRIMARY, 16))),
                new Scene.Role("solder", 4, -3, TOWARD, Parts.STAND));
        scene.shooterLagMs = 100;
        scene.lossPercent = 20;
        scene.repeatTicks = 10 * 96;
        return scene;
    }

    private static Scene rewind() {
        Scene scene = new Scene(
                "rewind",
                new Scene.Role("flint", 0, 3.5, AWAY, Parts.snipes(1, 45)),
                new Scene.Role("flint", -3.5, -2, AWAY, Parts.dashes(68, 0)));
        scene.shooterLagMs = 180;
        scene.repeatTicks = 4 * 136;
        return scene;
    }

    private static Scene movers() {
        Scene scene = new Scene(
                "movers",
                new Scene.Role("flint", 33, 5, AWAY, Parts.snipes(0.7, 24)),
                new Scene.Role("flint", 30.5, -4, AWAY, Parts.ESCORT));
        scene.shooterLagMs = 180;
        scene.withCart = true;
        scene.focusX = 33;
        scene.focusZ = 0.5;
        scene.spanMetres = 12;
        scene.cameraPitch = -0.8;
        return scene;
    }

    private static Scene cover() {
        Scene scene = new Scene(
                "cover",
                new Scene.Role("flint", 16, 3.5, AWAY, Parts.snipes(1, 7)),
                new Scene.Role("flint", 13, -3, AWAY, Parts.dashes(52, 60)));
        scene.shooterLagMs = 200;
        scene.repeatTicks = 2 * 224;
        scene.focusX = 16;
        scene.cameraPitch = -1.1;
        return scene;
    }

    private static Scene highPing() {
        Scene scene = new Scene(
                "high-ping",
                new Scene.Role("flint", 0, 3.5, AWAY, Parts.snipes(1, 22)),
                new Scene.Role("flint", -4.5, -2, AWAY, Parts.dashes(86, 0)));
        scene.shooterLagMs = 450;
        scene.repeatTicks = 4 * 172;
        scene.spanMetres = 11.5;
        return scene;
    }

    private static Scene killCam() {
        Scene scene = new Scene(
                "killcam",
                new Scene.Role("flint", 0, 3.5, AWAY, Parts.snipes(1, 14)),
                new Scene.Role("flint", -3.5, -2, AWAY, Parts.dashes(68, 0)));
        scene.repeatTicks = seconds(12);
        scene.inEarnest = true;
        return scene;
    }

    private static Scene contacts() {
        Scene scene = new Scene(
                "contacts",
                new Scene.Role("vault", -1.5, -6, AWAY, Parts.firesAt(0, 1.4, -8, 47)),
                new Scene.Role("solder", 2.5, -3.5, AWAY, Parts.firesAt(0, 1.4, -8, 188)));
        scene.focusZ = -6;
        scene.spanMetres = 8;
        scene.repeatTicks = 3 * 188;
        return scene;
    }
}
