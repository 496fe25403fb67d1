package dev.hindsight.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.interest.Disclosure;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.SnapshotHeader;
import dev.hindsight.engine.wire.SnapshotReader;
import dev.hindsight.engine.wire.SnapshotWriter;
import dev.hindsight.game.Game;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

public class SnapshotCodingTest {
    private static final Schema SCHEMA = Game.STANDARD.schema;

    /** A frame after a trip through a whole snapshot. */
    public static Frame asSentTo(int seat, Frame frame) {
        FrameRing sent = new FrameRing(SCHEMA, 1);
        sent.slotFor(frame.tick()).copyFrom(frame);
        return decode(encode(sent, frame.tick(), 0, 0, seat), new FrameRing(SCHEMA, 1), frame.tick(), seat);
    }

    private static byte[] encode(FrameRing frames, int tick, int baseAge, int olderGap, int seat) {
        SnapshotHeader header = new SnapshotHeader();
        header.tick = tick;
        header.baseAge = baseAge;
        header.olderGap = olderGap;
        BitWriter out = new BitWriter();
        header.code(out, tick);
        new SnapshotWriter(SCHEMA).write(out, header, frames, new Disclosure(SCHEMA, 1), seat, 0);
        return out.toBytes();
    }

    private static Frame decode(byte[] bytes, FrameRing frames, int nearTick, int seat) {
        SnapshotHeader header = new SnapshotHeader();
        BitReader in = new BitReader().reset(bytes);
        header.code(in, nearTick);
        return new SnapshotReader(SCHEMA).read(in, header, frames, seat, 0);
    }

    /** Random entities and values, the ends of each range included, most of them carried over from the frame before. */
    private static void fill(Frame frame, Frame before, Dice dice) {
        for (int entity = 0; entity < Ids.FIRST_LOCAL; entity += entity % 64 == 0 ? 15 : 49) {
            int row = before.rowOf(entity);
            if (row != Frame.NO_ROW && dice.chance(0.4)) {
                frame.copyRow(before, row);
                continue;
            }
            ComponentSet set = SCHEMA.newSet();
            if (row != Frame.NO_ROW && dice.chance(0.6)) {
                before.components(row, set);
            } else {
                IntStream.range(0, SCHEMA.size())
                        .filter(index -> dice.chance(0.25))
                        .forEach(set::add);
            }
            set.remove(SCHEMA.indexOf(Event.TYPE));
            if (set.isEmpty() || dice.chance(0.2)) {
                continue;
            }
            int at = frame.addRow(entity, set);
            for (int component = set.first(); component != ComponentSet.END; component = set.next(component)) {
                for (Field field : SCHEMA.fields(component)) {
                    frame.data()[at++] = dice.chance(0.3)
                            ? field.min
                            : dice.chance(0.3) ? field.max : field.min + dice.below(field.max - field.min);
                }
            }
        }
    }

    private static void assertHoldsJustWhatWasFor(int seat, Frame sent, Frame received) {
        int rows = 0;
        for (int row = 0; row < sent.rows(); row++) {
            boolean owner = seat != Ids.NONE && Ids.seatOf(sent.entity(row)) == seat;
            List<Integer> components = componentsOf(sent, row)
                    .filter(index -> SCHEMA.fields(index).length == 0
                            || Stream.of(SCHEMA.fields(index)).anyMatch(field -> field.isSentTo(owner)))
                    .toList();
            if (components.isEmpty()) {
                continue;
            }
            assertThat(received.entity(rows)).isEqualTo(sent.entity(row));
            assertThat(componentsOf(received, rows)).isEqualTo(components);
            for (int component : components) {
                Field[] fields = SCHEMA.fields(component);
                for (int index = 0; index < fields.length; index++) {
                    int expected = fields[index].isSentTo(owner)
                            ? sent.data()[sent.offsetOf(row, component) + index]
                            : SCHEMA.defaults(component)[index];
                    assertThat(received.data()[received.offsetOf(rows, component) + index])
                            .isEqualTo(expected);
                }
            }
            rows++;
        }
        assertThat(received.rows()).isEqualTo(rows);
    }

    @Test
    void anyRunOfFramesArrivesExactlyAndKeepsItsSecrets() {
        Seeds.forEach(40, dice -> {
            int seat = dice.below(Ids.SEATS + 1) - 1;
            int first = 65_530 + dice.below(5);
            FrameRing sent = new FrameRing(SCHEMA, 16);
            FrameRing received = new FrameRing(SCHEMA, 16);
            for (int tick = first; tick < first + 8; tick++) {
                sent.slotFor(tick).clear(tick);
                fill(sent.slotFor(tick), sent.slotFor(tick - 1), dice);
                int baseAge = dice.below(tick - first + 1);
                int olderGap = dice.below(Math.min(tick - baseAge - first, SnapshotHeader.MAX_OLDER_GAP) + 1);
                byte[] bytes = encode(sent, tick, baseAge, olderGap, seat);
                assertHoldsJustWhatWasFor(seat, sent.slotFor(tick), decode(bytes, received, tick - 1, seat));
            }
        });
    }

    @Test
    void aMutatedSnapshotIsRefusedOrStaysInRange() {
        FrameRing sent = new FrameRing(SCHEMA, 1);
        sent.slotFor(9).clear(9);
        fill(sent.slotFor(9), new Frame(SCHEMA), new Dice(1));
        byte[] bytes = encode(sent, 9, 0, 0, 3);
        int[] refused = {0};
        Seeds.forEach(1500, dice -> {
            try {
                Frame frame = decode(Seeds.mutate(bytes, dice), new FrameRing(SCHEMA, 1), 9, 3);
                World world = new World(SCHEMA);
                Frames.restore(world, frame);
                Frame repacked = new Frame(SCHEMA);
                Frames.pack(world, repacked);
                assertThat(repacked.hash(0)).as("nothing had to be clamped").isEqualTo(frame.hash(0));
            } catch (MalformedException expected) {
                refused[0]++;
            }
        });
        assertThat(refused[0]).isPositive();
    }

    private static Stream<Integer> componentsOf(Frame frame, int row) {
        return IntStream.range(0, SCHEMA.size())
                .filter(index -> frame.has(row, index))
                .boxed();
    }
}
