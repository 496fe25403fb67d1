package dev.hindsight.engine.ecs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.harness.Seeds;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

class IdSetTest {
    private static final int CAPACITY = 320;

    @Test
    void answersAsABitSetDoes() {
        Seeds.forEach(100, dice -> {
            IdSet set = new IdSet(CAPACITY);
            BitSet expected = new BitSet();
            for (int step = 0; step < 100; step++) {
                int id = dice.below(CAPACITY);
                if (dice.chance(0.03)) {
                    set.clear();
                    expected.clear();
                } else if (dice.chance(0.5)) {
                    set.add(id);
                    expected.set(id);
                } else {
                    int member = Math.max(expected.nextSetBit(id), 0);
                    set.remove(member);
                    expected.clear(member);
                }
                int asked = dice.below(CAPACITY + 1);
                assertThat(set.from(0)).isEqualTo(expected.nextSetBit(0));
                assertThat(set.from(asked)).isEqualTo(expected.nextSetBit(asked));
                assertThat(set.has(id)).isEqualTo(expected.get(id));
            }
        });
    }
}
