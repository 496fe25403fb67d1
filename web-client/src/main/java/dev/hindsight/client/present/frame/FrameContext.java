package dev.hindsight.client.present.frame;

import dev.hindsight.client.scene.DrawList;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.level.geometry.Trace;

/** The singleton that says what is being shown on this frame, and where the picture goes. */
@SuppressWarnings("NullAway.Init") // The presentation sets all of it before any system runs.
public final class FrameContext implements Component {
    public static final ComponentType<FrameContext> TYPE = ComponentType.of("FrameContext", FrameContext::new);

    /** Read only. */
    public World seen;

    public Viewpoint viewpoint;
    public DrawList list;

    /** Since the last frame. */
    public double seconds;

    public final Trace trace = new Trace();

    boolean soundsOnly;
}
