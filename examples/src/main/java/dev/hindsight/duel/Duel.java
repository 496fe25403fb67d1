package dev.hindsight.duel;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.EventExpirySystem;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.History;
import java.util.List;
import java.util.Map;

/** The whole game, as the engine sees it. */
public final class Duel implements GameDefinition {
    static final double WIDTH = 24;
    static final double HEIGHT = 14;

    private final Schema schema = new Schema(
            List.of(Pose.TYPE, Duellist.TYPE, Event.TYPE, Beam.TYPE), Map.of(Event.ABILITIES, List.of("beam")));

    private final InputType input = new InputType(DuelCommand.TYPE, DuelInput.BUTTONS, DuelInput.FIRE);

    private final Schedule schedule = Schedule.of(
            Schedule.predicted(FireSystem.SYSTEM),
            Schedule.predicted(MoveSystem.SYSTEM),
            Schedule.authoritative(ScoreSystem.SYSTEM),
            Schedule.predicted(EventExpirySystem.SYSTEM));

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public InputType input() {
        return input;
    }

    @Override
    public Schedule schedule() {
        return schedule;
    }

    @Override
    public History newHistory(int ticks) {
        return new History(ticks, Disc::new);
    }

    /** Even seats start on the left, and odd ones on the right. */
    static void spawn(World world, int avatar) {
        int seat = Ids.seatOf(avatar);
        int row = (seat / 2 + 3) % 6;
        world.add(avatar, Duellist.TYPE);
        Poses.attach(world, avatar, seat % 2 == 0 ? 5 : WIDTH - 5, 0, 1 + 2 * row);
    }
}
