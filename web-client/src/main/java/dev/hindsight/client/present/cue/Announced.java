package dev.hindsight.client.present.cue;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import org.jspecify.annotations.Nullable;

/** The singleton that holds the state of the match as last announced, so that each change is announced once. */
final class Announced implements Component {
    static final ComponentType<Announced> TYPE = ComponentType.of("Announced", Announced::new);

    Match.@Nullable Phase phase;
    int checkpoints;
    int holder = Team.NONE;
    int secondsLeft;
}
