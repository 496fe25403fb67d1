package dev.hindsight.client.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.match.Score;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandingsTest {
    private static Standings of(Score... bySeat) {
        return new Standings(IntStream.range(0, bySeat.length)
                .mapToObj(seat -> new Standings.Entry(seat, bySeat[seat]))
                .toList());
    }

    private static Score kills(int kills) {
        return new Score(kills, 1, 0, 0, 0, 0, 0, 0);
    }

    @Test
    void playersWithTheSameKillsShareAPlaceAndTheNextIsSkipped() {
        Standings standings = of(kills(3), kills(9), kills(5), kills(5), kills(0));

        assertThat(IntStream.range(0, 5).mapToObj(standings::placeInWords))
                .containsExactly("4th of 5", "1st of 5", "2nd of 5", "2nd of 5", "5th of 5");
        assertThat(standings.placeInWords(Ids.NONE)).isEmpty();
    }

    @Test
    void aCardGoesToAllWhoShareTheBestButNotForNothingOrForOneLuckyShot() {
        Standings standings = of(new Score(0, 0, 4, 900, 0, 1, 1, 0), new Score(0, 0, 4, 300, 0, 40, 10, 0));

        assertThat(standings.best(Stat.ASSISTS)).hasSize(2);
        assertThat(standings.best(Stat.DAMAGE))
                .extracting(Standings.Entry::seat)
                .containsExactly(0);
        assertThat(standings.best(Stat.ACCURACY))
                .extracting(Standings.Entry::seat)
                .containsExactly(1);
        assertThat(standings.best(Stat.HEALING)).isEmpty();
    }

    @Test
    void figuresThatNobodyHasAreToldFromZeros() {
        Standings standings = of(kills(2), kills(0));

        assertThat(Stream.of(Stat.values()).filter(standings::hasAny)).containsExactly(Stat.KILLS, Stat.DEATHS);
        assertThat(Stat.ACCURACY.inWords(kills(2))).isEqualTo("–");
    }
}
