package dev.hindsight.game.mode.control;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.body.Team;

/** Who has the point in this round, who is taking it, and how long each side has held it. Arrays are by side. */
public final class Point implements Component {
    public static final ComponentType<Point> TYPE = ComponentType.of("Point", Point::new);

    /** A side that has owned the point for this long wins the round. */
    public static final int HOLD_TICKS = seconds(80);

    /** A capture takes this much work. See {@link PointSystem}. */
    static final int CAPTURE_WORK = 4 * seconds(6);

    public int owner = Team.NONE;

    /** The side whose capture is under way, or NONE. */
    public int taker = Team.NONE;

    public final int[] heroesOn = new int[2];

    /** Players are sent percentages, which change on few ticks. */
    public int capturePercent;

    public final int[] heldPercent = new int[2];

    public int captureWork;
    public final int[] heldTicks = new int[2];

    /** In overtime, the tick at which the round's own clock runs out. */
    public int clockEndTick;

    @Override
    public void fields(Fields f) {
        owner = f.whole("owner", owner, Team.NONE, Team.DEFENDERS);
        taker = f.whole("taker", taker, Team.NONE, Team.DEFENDERS);
        heroesOn[0] = f.whole("foxesOn", heroesOn[0], 0, Ids.SEATS);
        heroesOn[1] = f.whole("owlsOn", heroesOn[1], 0, Ids.SEATS);
        capturePercent = f.whole("capturePercent", capturePercent, 0, 100);
        heldPercent[0] = f.whole("foxesPercent", heldPercent[0], 0, 100);
        heldPercent[1] = f.whole("owlsPercent", heldPercent[1], 0, 100);
        f.authoritative(Audience.NOBODY);
        captureWork = f.whole("captureWork", captureWork, 0, CAPTURE_WORK);
        heldTicks[0] = f.whole("foxesTicks", heldTicks[0], 0, HOLD_TICKS);
        heldTicks[1] = f.whole("owlsTicks", heldTicks[1], 0, HOLD_TICKS);
        clockEndTick = f.tick("clockEndTick", clockEndTick);
    }
}
