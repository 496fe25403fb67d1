package dev.hindsight.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.game.Game;
import dev.hindsight.story.Runs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulationOptionsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "scenario=duel | scenario must be one of roam, range, match",
                "clients=13 | clients must be a number from 1 to 12",
                "clients=2.5 | clients must be a whole number",
                "rtt=60,,80 | rtt must be a number from 0 to 1000",
                "loss=NaN | loss must be a number from 0 to 100",
                "seconds=-1 | seconds must be a number from 1",
                "outage=10 | outage must be START_S:LENGTH_MS",
                "off=rewind,magic | off must be a list from prediction,",
                "hero=nobody | hero must be one of flint, vault, rime, solder",
                "scenario=range hero=rime | hero must be one of flint,"
            })
    void aBadOptionIsNamedWithWhatWouldDo(String options, String message) {
        assertThatThrownBy(() -> Runs.options(Game.STANDARD, options))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void payloadNeedsAMapWithAPath() {
        assertThatThrownBy(() -> Runs.simulate("mode=payload map=arena")).hasMessageContaining("no payload path");
    }

    @Test
    void theSameOptionsGiveTheSameReportAndAnotherSeedDoesNot() {
        String options = "scenario=match rtt=50 jitter=10 loss=3 seconds=6 clients=4";
        assertThat(Runs.simulate(options)).isEqualTo(Runs.simulate(options));
        assertThat(Runs.simulate(options + " seed=2").keys().get("stateHash"))
                .isNotEqualTo(Runs.simulate(options).keys().get("stateHash"));
    }
}
