package dev.hindsight.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Repacking;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.mode.payload.Payload;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.List;
import org.junit.jupiter.api.Test;

class RepackingTest {
    private static final Schema SCHEMA = Game.STANDARD.schema;

    private final World world = new World(SCHEMA);
    private final FrameRing frames = new FrameRing(SCHEMA, 8);

    @Test
    void inAMatchEveryFrameIsWhatPackingAfreshGives() {
        Story story = Story.of(List.of(Yards.FOUNDRY), RoomSettings.of("test", Payload.MODE), setup -> {});
        Frame fresh = new Frame(SCHEMA);

        story.onTick = frame -> {
            Frames.pack(story.world(), fresh);
            assertThat(frame.hash(0)).as("tick %d", frame.tick()).isEqualTo(fresh.hash(0));
        };
        story.run(120_000);
        assertThat(story.happened(Death.class)).isNotEmpty();
    }

    @Test
    void aFrameSaysWhatChangedSinceTheLastAndWhetherAnythingDidBefore() {
        Pose pose = world.add(1, Pose.TYPE);
        world.add(1, Team.TYPE);
        Frame first = tick();
        Frame second = tick();
        pose.x = 1;
        Frame moved = tick();
        Frame still = tick();

        assertThat(second.changesSince(0, first)).isZero();
        assertThat(moved.changesSince(0, second)).isEqualTo(1 << SCHEMA.indexOf(Pose.TYPE));
        assertThat(still.changesSince(0, moved)).isZero();
        assertThat(still.changesSince(0, second)).as("any component may have").isEqualTo(-1);
    }

    @Test
    void anEventIsPackedAgainWhenItsIdIsReused() {
        world.add(1, Event.TYPE).tick = 5;
        Frame first = tick();
        world.erase(1);
        world.add(1, Event.TYPE).tick = 6;
        Frame second = tick();

        assertThat(second.data()[second.fieldsStart(0)]).isEqualTo(6);
        assertThat(second.changesSince(0, first)).isNotZero();
    }

    @Test
    void anErasedEntityDoesNotComeBackWithItsId() {
        world.add(1, Pose.TYPE);
        tick();
        world.erase(1);
        world.create(1, 2);
        assertThat(tick().rows()).isZero();
    }

    @Test
    void aFrameOfAnotherTickIsNotBuiltOn() {
        world.add(1, Team.TYPE);
        Frame first = tick();
        Frames.setTick(world, world.tick() + 8);
        assertThat(tick().changesSince(0, first)).isNotZero();
    }

    @Test
    void aLaterWriteToAnEventReachesTheNextFrame() {
        Event event = world.add(1, Event.TYPE);
        tick();
        event.tick = 9;
        Frame second = tick();
        assertThat(second.data()[second.fieldsStart(0)]).isEqualTo(9);
    }

    private Frame tick() {
        Frames.setTick(world, world.tick() + 1);
        Frame frame = frames.slotFor(world.tick());
        Repacking.pack(world, frames.slotFor(world.tick() - 1), frame);
        return frame;
    }
}
