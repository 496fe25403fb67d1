package dev.hindsight.client.present;

import dev.hindsight.client.sound.Playing;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import java.util.ArrayList;
import java.util.List;

/** The singleton that collects the sounds which start on this frame. */
final class Audible implements Component {
    static final ComponentType<Audible> TYPE = ComponentType.of("Audible", Audible::new);

    final List<Playing> starting = new ArrayList<>();
}
