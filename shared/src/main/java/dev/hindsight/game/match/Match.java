package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.body.Team;
import java.util.List;

/** The singleton that says how the match stands. */
public final class Match implements Component {
    public static final ComponentType<Match> TYPE = ComponentType.of("Match", Match::new);
    /** The schema's list of the modes' names. */
    public static final String MODES = "modes";
    /** The second in the list can be played on any map. A replay of a mode that this build lacks is shown as it. */
    public static final int DEFAULT_MODE = 1;
    /** As {@link #phaseEndTick}: the phase lasts until something ends it. */
    public static final int OPEN_ENDED = 0;

    private static final List<Phase> PHASES = List.of(Phase.values());

    public enum Phase {
        /** A warm-up in which nothing counts, until the host starts the match. */
        WAITING,
        SETUP,
        PLAYING,
        /** Time is up, but the mode lets play go on. */
        OVERTIME,
        /** The whole match is over. */
        RESULT,
        /** Between the two legs of a match. */
        BREAK,
        /** Between two rounds of a match in which the teams keep their sides. */
        INTERMISSION;

        public boolean isBeforePlay() {
            return this == WAITING || this == SETUP;
        }

        /** Whether kills count, and objectives can be played. */
        public boolean isLive() {
            return this == PLAYING || this == OVERTIME;
        }
    }

    /** An index into {@link ModeList}. Read it with {@link Matches#mode}. */
    public int mode = DEFAULT_MODE;

    public Phase phase = Phase.WAITING;
    public int phaseEndTick = OPEN_ENDED;
    /** Counts whole matches, from 1. Scores are reset when it changes. */
    public int round;

    /** 1, or 2 once the sides have swapped. Players are told of it as a round. It is 0 in older replay files. */
    public int leg;

    /** The limits in force, copied from {@link MatchControl}. Read them with {@link Matches}. */
    public int scoreLimit;

    public int timeLimitTicks;
    /** In the result, the side that the winners are now on; NONE for a draw. */
    public int winner = Team.NONE;

    @Override
    public void fields(Fields f) {
        mode = f.listed("mode", mode, MODES);
        phase = f.choice("phase", phase, PHASES);
        phaseEndTick = f.tick("phaseEndTick", phaseEndTick);
        round = f.whole("round", round, 0, 1 << 24);
        winner = f.whole("winner", winner, Team.NONE, Team.FIRST_LONE + Ids.SEATS - 1);
        leg = f.whole("leg", leg, 0, 2);
        scoreLimit = f.whole("scoreLimit", scoreLimit, 0, Player.MAX_COUNT);
        f.authoritative(Audience.NOBODY);
        timeLimitTicks = f.whole("timeLimitTicks", timeLimitTicks, 0, 1 << 24);
    }
}
