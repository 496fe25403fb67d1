package dev.hindsight.client.present.frame;

import dev.hindsight.client.sound.Playing;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import java.util.ArrayList;
import java.util.List;

/** The singleton that collects the sounds which start on this frame. */
public final class SoundQueue implements Component {
    public static final ComponentType<SoundQueue> TYPE = ComponentType.of("SoundQueue", SoundQueue::new);

    public final List<Playing> starting = new ArrayList<>();
}
