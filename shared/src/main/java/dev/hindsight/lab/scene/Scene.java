package dev.hindsight.lab.scene;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.lab.Participant;
import java.util.Map;

/** A short play for two heroes on the map {@code yard}, which repeats. */
public final class Scene {
    /** Plays one hero for a frame. The beat counts ticks from the start of the repeat, on that client's clock. */
    interface Part {
        void play(Experiment experiment, Participant self, int beat);
    }

    /** A hero, where it starts, and what it does. */
    record Role(String hero, double x, double z, int yaw, Part part) {}

    static final int NEVER = Integer.MIN_VALUE;

    public final String id;
    /** Where the action is: its middle, and how wide it is, in metres. */
    public double focusX;

    public double focusZ;
    public double spanMetres = 10;
    /** How steeply the camera looks down, in radians. */
    public double cameraPitch = -0.62;

    /** The shooter's pane shows its own camera, and not the one that the panes share. */
    public boolean throughShootersEyes;

    /** Its own values for the {@link Knob}s. */
    Map<String, String> knobs = Map.of();

    int repeatTicks = seconds(8);
    /** The shooter's client lies about its speed. */
    boolean withCheat;

    /** The beat on which one snapshot to each client is lost, or NEVER. */
    int lossBeat = NEVER;

    /** Whether the yard's own mode is played, which puts a cart on its track. */
    boolean withCart;
    /** Hits do their damage and their freezing. */
    boolean inEarnest;

    final Role shooter;
    final Role target;

    Scene(String id, Role shooter, Role target) {
        this.id = id;
        this.shooter = shooter;
        this.target = target;
    }
}
