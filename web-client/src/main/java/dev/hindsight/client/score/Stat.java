package dev.hindsight.client.score;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.match.Score;

/** A figure of a score, in the order of the scoreboard's columns. */
public enum Stat {
    KILLS("kills", "Most kills"),
    DEATHS("deaths", ""),
    ASSISTS("assists", "Most assists"),
    DAMAGE("damage", "Most damage"),
    HEALING("healing", "Most healing"),
    ACCURACY("accuracy", "Best aim"),
    OBJECTIVE("objective-time", "On the objective");

    /** Fewer say more about luck than about aim. */
    private static final int FEWEST_SHOTS_FOR_A_BEST = 10;

    /** The class of its cells. */
    public final String key;

    /** The heading of its card on the result screen; empty if it has none. */
    public final String award;

    Stat(String key, String award) {
        this.key = key;
        this.award = award;
    }

    /** Accuracy is in percent, and time in seconds. */
    public int of(Score score) {
        return switch (this) {
            case KILLS -> score.kills();
            case DEATHS -> score.deaths();
            case ASSISTS -> score.assists();
            case DAMAGE -> score.damage();
            case HEALING -> score.healing();
            case ACCURACY -> Numbers.round(100 * score.accuracy());
            case OBJECTIVE -> score.objectiveSeconds();
        };
    }

    /** What counts toward a card or a personal best. */
    public int meritOf(Score score) {
        return this == ACCURACY && score.shots() < FEWEST_SHOTS_FOR_A_BEST ? 0 : of(score);
    }

    public String inWords(Score score) {
        return this == ACCURACY && score.shots() == 0 ? "–" : inWords(of(score));
    }

    public String inWords(int value) {
        return switch (this) {
            case ACCURACY -> value + "%";
            case OBJECTIVE -> value / 60 + (value % 60 < 10 ? ":0" : ":") + value % 60;
            default -> String.valueOf(value);
        };
    }
}
