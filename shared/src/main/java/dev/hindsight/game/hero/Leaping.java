package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.rewind.Gaze;

/** A hero in the middle of a {@link Leap}. */
public final class Leaping implements Component {
    public static final ComponentType<Leaping> TYPE = ComponentType.of("Leaping", Leaping::new);

    public int ability;
    public int inputTick;
    /** How far in the past the hero saw the others. The landing is judged there. */
    public int depthSteps;

    @Override
    public void fields(Fields f) {
        ability = f.predicted(Audience.ALL).listed("ability", ability, Event.ABILITIES);
        f.predicted(Audience.OWNER);
        inputTick = f.tick("inputTick", inputTick);
        depthSteps = f.whole("depthSteps", depthSteps, 0, Gaze.MAX_STEPS);
    }
}
