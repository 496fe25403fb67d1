package dev.hindsight.client.career;

import dev.hindsight.client.score.Stat;
import dev.hindsight.game.match.Score;
import java.util.Arrays;

/** Totals and bests over some matches, of one hero or of all. */
public final class Tally {
    private static final int SCORE_FIGURES = 8;

    /** Matches, wins, the totals, and then the bests. */
    static final int FIGURES = 2 + SCORE_FIGURES + Stat.values().length;

    /** Two of these still add up within an int. */
    static final int MAX_FIGURE = 999_999_999;

    private static final int FIRST_BEST = 2 + SCORE_FIGURES;

    final int[] figures = new int[FIGURES];

    static Tally ofMatch(Score score, boolean won) {
        Tally tally = new Tally();
        tally.figures[0] = 1;
        tally.figures[1] = won ? 1 : 0;
        System.arraycopy(figuresOf(score), 0, tally.figures, 2, SCORE_FIGURES);
        for (Stat stat : Stat.values()) {
            tally.figures[FIRST_BEST + stat.ordinal()] = stat.meritOf(score);
        }
        return tally;
    }

    static int[] figuresOf(Score score) {
        return new int[] {
            score.kills(),
            score.deaths(),
            score.assists(),
            score.damage(),
            score.healing(),
            score.shots(),
            score.hits(),
            score.objectiveSeconds()
        };
    }

    static Score scoreOf(int[] figures, int first) {
        int[] at = Arrays.copyOfRange(figures, first, first + SCORE_FIGURES);
        return new Score(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7]);
    }

    public int matches() {
        return figures[0];
    }

    public int wins() {
        return figures[1];
    }

    public Score total() {
        return scoreOf(figures, 2);
    }

    /** In any one match. */
    public int best(Stat stat) {
        return figures[FIRST_BEST + stat.ordinal()];
    }

    void add(Tally other) {
        for (int index = 0; index < FIGURES; index++) {
            figures[index] = index < FIRST_BEST
                    ? Math.min(figures[index] + other.figures[index], MAX_FIGURE)
                    : Math.max(figures[index], other.figures[index]);
        }
    }
}
