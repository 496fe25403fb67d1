package dev.hindsight.client.present.frame;

import dev.hindsight.client.sound.Tune;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Ids;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The singleton that tells the HUD what just happened to the viewer. Times are on the draw list's clock. */
public final class Feedback implements Component {
    public static final ComponentType<Feedback> TYPE = ComponentType.of("Feedback", Feedback::new);

    private static final double LONG_AGO = -1000;

    /** Seats, with NONE for a death that nobody caused. */
    public record Obituary(int killer, int victim, String ability, boolean head) {}

    public enum Marker {
        BODY,
        HEAD,
        HEAL,
        KILL
    }

    /** Those of this frame. */
    public final List<Obituary> deaths = new ArrayList<>();

    public Marker marker = Marker.BODY;
    public double markedAt = LONG_AGO;

    /** By seat: when that player last hurt the viewer, and when the viewer last hurt them. */
    public final double[] hurtByAt = longAgo();

    /** By seat: the yaw toward that attacker, as last seen or as the server told of a hidden one. */
    public final double[] hurtFromYaw = new double[Ids.SEATS];

    public final double[] struckAt = longAgo();

    public double magnification = 1;
    /** The music that starts on this frame. */
    public @Nullable Tune music;

    public String announcement = "";
    public double announcedAt = LONG_AGO;

    private static double[] longAgo() {
        double[] times = new double[Ids.SEATS];
        Arrays.fill(times, LONG_AGO);
        return times;
    }
}
