package dev.hindsight.lab;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Repacking;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.interest.Disclosure;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.SnapshotHeader;
import dev.hindsight.engine.wire.SnapshotWriter;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.movement.CarrySystem;
import dev.hindsight.game.movement.EyeSystem;
import dev.hindsight.game.movement.MovementSystem;
import dev.hindsight.game.movement.SolidSystem;
import dev.hindsight.game.movement.SteeringSystem;
import dev.hindsight.game.movement.ZoneSystem;
import dev.hindsight.game.rewind.Scratch;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Inputs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The hot paths make no garbage, in the middle of a real fight. */
class AllocationTest {
    private static final int ROUNDS = 2000;

    private final Story story = Story.of(List.of(Yards.ARENA), RoomSettings.of("test", Deathmatch.MODE), setup -> {});
    private final FrameRing frames = new FrameRing(Game.STANDARD.schema, 4);
    private final World world = story.world();

    AllocationTest() {
        story.onTick = frame -> frames.slotFor(frame.tick()).copyFrom(frame);
        story.run(10_000);
    }

    /** The first pass grows the buffers that are then reused. */
    private static void assertAllocatesNothing(Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int pass = 0; pass < 3; pass++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int round = 0; round < ROUNDS; round++) {
                work.run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        assertThat(least).as("bytes allocated").isZero();
    }

    @Test
    void movement() {
        Schedule moving = Schedule.ofSystems(
                SolidSystem.SYSTEM,
                CarrySystem.SYSTEM,
                SteeringSystem.SYSTEM,
                MovementSystem.SYSTEM,
                ZoneSystem.SYSTEM,
                EyeSystem.SYSTEM);
        Input input = new Input();
        PackedInput packed = Inputs.packed(input);
        input.forward = Input.AXIS;
        assertAllocatesNothing(() -> {
            input.yaw += 90;
            for (int seat = 0; seat < Ids.SEATS; seat++) {
                packed.pack(input);
                packed.giveTo(world, Ids.avatar(seat));
            }
            moving.run(world);
        });
    }

    @Test
    void rewind() {

        Dice dice = new Dice(1);
        int[] rewound = {0};
        assertAllocatesNothing(() -> {
            Rewind.history(world).recordAll(world);
            try (Scratch scratch = Scratch.borrow(world)) {
                scratch.view.lookBack(world.tick(), dice.below(500));
                scratch.ray.start(0, Team.FIRST_LONE, ShotRay.Seeks.ENEMIES, 100, 0);
                Rewind.eye(world, Ids.avatar(dice.below(Ids.SEATS)), scratch.view, scratch.ray.origin);
                Angles.direction(dice.next(), -200, scratch.ray.direction);
                Traces.asSeen(world, scratch.ray, scratch.view);
                rewound[0] += scratch.ray.rewound;
            }
        });
        assertThat(rewound[0]).isPositive();
    }

    @Test
    void snapshotEncoding() {
        SnapshotWriter writer = new SnapshotWriter(Game.STANDARD.schema);
        SnapshotHeader header = new SnapshotHeader();
        BitWriter out = new BitWriter();
        header.tick = world.tick();
        header.baseAge = 1;
        Disclosure disclosure = new Disclosure(Game.STANDARD.schema, 4);
        assertAllocatesNothing(() -> {
            Frames.pack(world, frames.slotFor(world.tick()));
            Repacking.pack(world, frames.slotFor(world.tick() - 1), frames.slotFor(world.tick()));
            disclosure.showAll(frames.slotFor(world.tick()));
            header.olderGap = 1 - header.olderGap;
            header.code(out.reset(), header.tick);
            writer.write(out, header, frames, disclosure, 3, 1);
        });
    }
}
