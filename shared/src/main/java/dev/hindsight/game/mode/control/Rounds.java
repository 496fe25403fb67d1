package dev.hindsight.game.mode.control;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.game.body.Team;

/** The rounds of this match that are over. */
public final class Rounds implements Component {
    public static final ComponentType<Rounds> TYPE = ComponentType.of("Rounds", Rounds::new);

    private static final int MAX_ROUNDS = 9999;

    /** Drawn rounds count too. */
    public int played;

    /** By side. */
    public final int[] won = new int[2];

    /** NONE after a drawn round. */
    public int lastWinner = Team.NONE;

    @Override
    public void fields(Fields f) {
        played = f.whole("played", played, 0, MAX_ROUNDS);
        won[0] = f.whole("foxesWon", won[0], 0, MAX_ROUNDS);
        won[1] = f.whole("owlsWon", won[1], 0, MAX_ROUNDS);
        lastWinner = f.whole("lastWinner", lastWinner, Team.NONE, Team.DEFENDERS);
    }
}
