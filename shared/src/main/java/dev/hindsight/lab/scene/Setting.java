package dev.hindsight.lab.scene;

import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.lab.OptionReader;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The knobs of an experiment. The conditions and the switches act at once; the link's kind and the cap, on a restart.
 */
public final class Setting {
    public final Conditions shooter = new Conditions();
    public final Conditions target = new Conditions();
    public final Switches switches = new Switches();
    public int maxRewindMs = RewindCap.DEFAULT_MS;

    /** A scene's own values, and then whatever these attributes say. A bad one throws IllegalArgumentException. */
    public Setting(Scene scene, Function<String, @Nullable String> attributes) {
        OptionReader options = new OptionReader(attributes);
        shooter.roundTripMs = options.number("lag", scene.shooterLagMs, 0, 1000);
        target.roundTripMs = options.number("target-lag", scene.targetLagMs, 0, 1000);
        shooter.jitterMs = options.number("jitter", 0, 0, 200);
        target.jitterMs = options.number("target-jitter", shooter.jitterMs, 0, 200);
        shooter.lossPercent = options.number("loss", scene.lossPercent, 0, 50);
        target.lossPercent = options.number("target-loss", shooter.lossPercent, 0, 50);
        shooter.tcp = options.choice("link", List.of("datagram", "tcp")).equals("tcp");
        target.tcp = shooter.tcp;
        maxRewindMs = options.whole("max-rewind", maxRewindMs, 0, RewindCap.MAX_MS);
        options.mechanismsOff("off", switches);
    }
}
