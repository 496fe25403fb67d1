package dev.hindsight.client.present;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.sound.Tune;
import dev.hindsight.game.Game;
import dev.hindsight.game.match.Match;
import org.junit.jupiter.api.Test;

class MusicTest {
    private final Stand stand = new Stand(Game.STANDARD);
    private final Match match = stand.world.single(Match.TYPE);

    private Tune enter(Match.Phase phase) {
        match.phase = phase;
        stand.frame();
        return stand.presentation.feedback().music;
    }

    @Test
    void eachCuePlaysOnceAsItsPhaseBegins() {
        assertThat(enter(Match.Phase.SETUP)).isNull();
        assertThat(enter(Match.Phase.PLAYING)).isEqualTo(Tune.START);
        assertThat(enter(Match.Phase.PLAYING)).isNull();
        assertThat(enter(Match.Phase.OVERTIME)).isEqualTo(Tune.OVERTIME);
        assertThat(enter(Match.Phase.PLAYING)).as("play goes on after overtime").isNull();

        match.winner = stand.presentation.viewpoint.side;
        assertThat(enter(Match.Phase.RESULT)).isEqualTo(Tune.VICTORY);
        enter(Match.Phase.PLAYING);
        match.winner = 1 - match.winner;
        assertThat(enter(Match.Phase.RESULT)).isEqualTo(Tune.DEFEAT);
    }
}
