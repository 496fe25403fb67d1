package dev.hindsight.ecs;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Systems.eachNew;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Roster;
import dev.hindsight.game.rewind.Scratch;
import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static final Schema SCHEMA = Game.STANDARD.schema;

    private final World world = new World(SCHEMA);

    @Test
    void everyFieldOfEveryFramedComponentIsCarried() throws ReflectiveOperationException {
        int checked = 0;
        for (int index = 0; index < SCHEMA.size(); index++) {
            ComponentType<?> type = SCHEMA.type(index);
            for (java.lang.reflect.Field field : type.create().getClass().getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    continue;
                }
                Component changed = world.add(1, type);
                change(changed, field);
                Frame frame = new Frame(SCHEMA);
                Frames.pack(world, frame);
                World other = new World(SCHEMA);
                Frames.restore(other, frame);
                assertThat(field.get(other.get(1, type)))
                        .as(type.name() + "." + field.getName())
                        .isEqualTo(field.get(changed))
                        .isNotEqualTo(field.get(type.create()));
                checked++;
            }
        }
        assertThat(checked).isGreaterThan(100);
    }

    private static void change(Component component, java.lang.reflect.Field field) throws ReflectiveOperationException {
        Object value = field.get(component);
        if (value instanceof Boolean flag) {
            field.set(component, !flag);
        } else if (value instanceof Double real) {
            field.set(component, real + 1);
        } else if (value instanceof Integer whole) {
            field.set(component, whole + (field.getName().matches(".*([Yy]aw|[Pp]itch)") ? 64 : 1));
        } else if (value instanceof Enum<?> choice) {
            Object[] all = choice.getDeclaringClass().getEnumConstants();
            field.set(component, all[(choice.ordinal() + 1) % all.length]);
        } else {
            for (int index = 0;
                    index
                            < Math.min(
                                    Array.getLength(value),
                                    SCHEMA.catalog(Roster.SLOTS).size());
                    index++) {
                Array.setInt(value, index, index + 1);
            }
        }
    }

    @Test
    void packingLeavesTheWorldRoundedToWhatWasPacked() {
        Pose pose = world.add(1, Pose.TYPE);
        pose.x = 1.001;
        pose.y = 1e9;
        pose.yaw = Angles.TURN + 17;
        Frames.pack(world, new Frame(SCHEMA));
        assertThat(List.of(pose.x, pose.y, (double) pose.yaw)).containsExactly(1.0, 1024.0, 16.0);
    }

    @Test
    void anEntityIsCreatedAtOnceAndDestroyedAtTheEndOfTheTick() {
        List<Integer> seen = new ArrayList<>();
        Schedule schedule = Schedule.ofSystems(
                w -> w.add(w.create(5, 9), Team.TYPE),
                each(Team.TYPE, (w, entity, team) -> w.destroy(entity)),
                each(Team.TYPE, (w, entity, team) -> seen.add(entity)));
        schedule.run(world);
        assertThat(seen).containsExactly(5);
        assertThat(world.exists(5)).isFalse();
    }

    @Test
    void aSystemGetsWhateverHasItsTupleInOrderOfId() {
        for (int entity : List.of(700, 3, 40)) {
            world.add(entity, Team.TYPE);
            world.add(entity == 40 ? 41 : entity, Pose.TYPE);
        }
        List<Integer> seen = new ArrayList<>();
        each(Team.TYPE, Pose.TYPE, (w, entity, team, pose) -> seen.add(entity)).run(world);
        assertThat(seen).containsExactly(3, 700);
    }

    @Test
    void aReusedIdStartsFromTheDefaults() {
        world.add(1, Pose.TYPE).tangible = false;
        Frames.erase(world, 1, 2);
        assertThat(world.add(1, Pose.TYPE).tangible).isTrue();
    }

    @Test
    void aClientSkipsTheAuthoritativeSteps() {
        List<String> ran = new ArrayList<>();
        Schedule.of(
                        Schedule.predicted(w -> ran.add("predicted")),
                        Schedule.authoritative(w -> ran.add("authoritative")))
                .predict(world);
        assertThat(ran).containsExactly("predicted");
    }

    @Test
    void aSystemOfNewTuplesMeetsEachOnItsOwnTickAlone() {
        List<Integer> met = new ArrayList<>();
        Schedule schedule = Schedule.ofSystems(
                w -> w.add(w.tick(), Team.TYPE),
                w -> w.add(w.tick(), Event.TYPE),
                eachNew(Team.TYPE, Event.TYPE, (w, entity, team, event) -> met.add(entity)));
        schedule.run(world);
        schedule.run(world);
        assertThat(met).containsExactly(1, 2);
    }

    @Test
    void aScheduleThatWouldMissANewTupleFailsAndNamesTheComponent() {
        Schedule backward = Schedule.ofSystems(
                eachNew(Shot.TYPE, Event.TYPE, (w, entity, shot, event) -> {}), w -> w.add(1, Shot.TYPE));
        assertThatThrownBy(() -> backward.run(world)).hasMessageContaining("adds a Shot after");
    }

    @Test
    void scratchSpaceThatIsOnLoanIsGivenToNobodyElse() {
        Scratch first = Scratch.borrow(world);
        try (Scratch second = Scratch.borrow(world)) {
            assertThat(second.ray).isNotSameAs(first.ray);
        }
        first.close();
        assertThatThrownBy(first::close).hasMessageContaining("already given back");
    }
}
