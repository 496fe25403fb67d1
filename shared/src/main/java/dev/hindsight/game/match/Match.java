package dev.hindsight.game.match;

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
        /** For latecomers, until the host starts the match. */
        WAITING,
        SETUP,
        PLAYING,
        /** Time is up, but the mode lets play go on. */
        OVERTIME,
        RESULT;

        public boolean isBeforePlay() {
            return this == WAITING || this == SETUP;
        }

        /** Whether hits do harm, and objectives can be played. */
        public boolean isLive() {
            return this == PLAYING || this == OVERTIME;
        }
    }

    /** An index into {@link ModeList}. Read it with {@link Matches#mode}. */
    public int mode = DEFAULT_MODE;

    public Phase phase = Phase.WAITING;
    public int phaseEndTick = OPEN_ENDED;
    /** Counts from 1. */
    public int round;
    /** In the result, the side that won; NONE for a draw. */
    public int winner = Team.NONE;

    @Override
    public void fields(Fields f) {
        mode = f.listed("mode", mode, MODES);
        phase = f.choice("phase", phase, PHASES);
        phaseEndTick = f.tick("phaseEndTick", phaseEndTick);
        round = f.whole("round", round, 0, 1 << 24);
        winner = f.whole("winner", winner, Team.NONE, Team.FIRST_LONE + Ids.SEATS - 1);
    }
}
