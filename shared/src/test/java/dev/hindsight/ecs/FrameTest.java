package dev.hindsight.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.game.Game;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class FrameTest {
    private static final int IDS = 2 * Ids.CAPACITY;

    @Test
    void aReusedFrameAndItsCopyFindRowsAsASortedSetDoes() {
        Frame frame = new Frame(Game.STANDARD.schema);
        Frame copy = new Frame(Game.STANDARD.schema);
        Seeds.forEach(40, dice -> {
            TreeSet<Integer> ids = new TreeSet<>();
            int end = 1 + dice.below(IDS);
            for (int left = dice.chance(0.2) ? 0 : dice.below(60); left > 0; left--) {
                int id = dice.below(end);
                ids.add(dice.chance(0.3) ? id - id % Ids.PER_SEAT : id);
            }
            frame.clear(0);
            ids.forEach(id -> frame.addRow(id, frame.schema.newSet()));
            copy.copyFrom(frame);
            for (int id = Ids.NONE; id <= IDS; id++) {
                int row = ids.headSet(id).size();
                assertThat(frame.firstRowFrom(id)).isEqualTo(row);
                assertThat(copy.rowOf(id)).isEqualTo(ids.contains(id) ? row : Frame.NO_ROW);
            }
        });
    }
}
