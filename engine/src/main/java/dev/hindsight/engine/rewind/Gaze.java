package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.input.View;

/** How far in the past a player saw others and their own eye. Kill cams and replays draw the same. */
public final class Gaze implements Component {
    public static final ComponentType<Gaze> TYPE = ComponentType.of("Gaze", Gaze::new);
    public static final int MAX_STEPS = 128 * View.STEPS;

    public int depthSteps = View.STEPS;
    public int eyeDepthSteps = View.STEPS;

    @Override
    public void fields(Fields f) {
        f.authoritative(Audience.NOBODY).recorded();
        depthSteps = f.whole("depthSteps", depthSteps, 0, MAX_STEPS);
        eyeDepthSteps = f.whole("eyeDepthSteps", eyeDepthSteps, 0, MAX_STEPS);
    }
}
