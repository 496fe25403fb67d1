package dev.hindsight.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.math.Dice;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.format.MapPacking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapPackingTest {
    @ParameterizedTest
    @ValueSource(strings = {"arena", "foundry"})
    void aShippedMapShrinksToAQuarterAndComesBackWhole(String map) throws MapException {
        byte[] source = MapText.shipped(map).source();
        byte[] packed = MapPacking.pack(source);

        assertThat(packed.length).isLessThan(source.length / 4);
        assertThat(MapPacking.unpack(packed)).isEqualTo(source);
    }

    @Test
    void anyBytesComeBackWholeAndDamagedOnesFailCleanly() throws MapException {
        for (int seed = 0; seed < 500; seed++) {
            Dice dice = new Dice(seed);
            byte[] text = new byte[seed];
            for (int i = 0; i < text.length; i++) {
                text[i] = (byte) (dice.below(1 + seed % 4) * 85);
            }
            byte[] packed = MapPacking.pack(text);
            assertThat(MapPacking.unpack(packed)).as("seed %d", seed).isEqualTo(text);

            packed[dice.below(packed.length)] = (byte) dice.next();
            try {
                assertThat(MapPacking.unpack(packed).length).isLessThanOrEqualTo(MapLimits.FILE_BYTES);
            } catch (MapException e) {
                assertThat(e).as("seed %d", seed).hasMessageContaining("damaged");
            }
        }
    }
}
