package dev.hindsight.server.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SnapshotGapsTest {
    @Test
    void givesPercentilesSinceItWasClearedAndCountsAVeryLongGapAsOneSecond() {
        SnapshotGaps gaps = new SnapshotGaps();
        gaps.add(500);
        gaps.clear();
        assertThat(gaps.percentileMs(0.99)).isZero();

        IntStream.range(0, 98).forEach(gap -> gaps.add(16.02));
        gaps.add(21.5);
        gaps.add(60_000);

        assertThat(gaps.percentileMs(0.5)).isEqualTo(16);
        assertThat(gaps.percentileMs(0.99)).isEqualTo(21.5);
        assertThat(gaps.percentileMs(1)).isEqualTo(1000);
    }
}
