package dev.hindsight.client.present;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.game.match.Match;
import org.jspecify.annotations.Nullable;

/** The singleton that remembers how the match stood when the announcer last looked. */
final class Heard implements Component {
    static final ComponentType<Heard> TYPE = ComponentType.of("Heard", Heard::new);

    Match.@Nullable Phase phase;
    int checkpoints;
    int secondsLeft;
}
