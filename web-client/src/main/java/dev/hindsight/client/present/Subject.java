package dev.hindsight.client.present;

import dev.hindsight.client.scene.DrawList;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.level.Trace;

/** The singleton that says what is being shown on this frame, and where the picture goes. */
@SuppressWarnings("NullAway.Init") // The presentation sets all of it before any system runs.
final class Subject implements Component {
    static final ComponentType<Subject> TYPE = ComponentType.of("Subject", Subject::new);

    /** Read only. */
    World seen;

    Viewpoint viewpoint;
    DrawList list;

    /** Since the last frame. */
    double seconds;

    final Trace trace = new Trace();
}
