package dev.hindsight.engine.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.harness.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class EventsTest {
    private final World world = new World(new Schema(List.of(Event.TYPE), Map.of(Event.ABILITIES, List.of("any"))));

    @Test
    void howeverManyEventsASeatMakesNoneIsLostWithinItsTickOrBeforeItsFrame() {
        Seeds.forEach(10, dice -> {
            List<Integer> made = new ArrayList<>();
            Schedule schedule = Schedule.ofSystems(
                    same -> {
                        List<Integer> before = living();
                        made.clear();
                        for (int left = dice.below(Events.MAX_PER_TICK + 1); left > 0; left--) {
                            made.add(Events.emitUnpredicted(world, 3, 0));
                        }
                        assertThat(made).doesNotHaveDuplicates().noneMatch(before::contains);
                    },
                    EventExpirySystem.SYSTEM);
            for (int tick = 0; tick < 100; tick++) {
                schedule.run(world);
                assertThat(living()).containsAll(made);
            }
        });
    }

    @Test
    void oneEventTooManyFailsAndStatesTheLimit() {
        for (int count = 0; count < Events.MAX_PER_TICK; count++) {
            Events.emitUnpredicted(world, 0, 0);
        }
        assertThatThrownBy(() -> Events.emitUnpredicted(world, 0, 0)).hasMessageContaining("24 events a tick");
    }

    @Test
    void anEventMadeAfterTheExpirySystemFails() {
        Schedule backward = Schedule.ofSystems(EventExpirySystem.SYSTEM, same -> Events.emitUnpredicted(world, 0, 0));
        assertThatThrownBy(() -> backward.run(world)).hasMessageContaining("earlier in the schedule");
    }

    private List<Integer> living() {
        return IntStream.range(0, Ids.FIRST_LOCAL)
                .filter(id -> world.has(id, Event.TYPE))
                .boxed()
                .toList();
    }
}
