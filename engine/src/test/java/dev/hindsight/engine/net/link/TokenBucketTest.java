package dev.hindsight.engine.net.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TokenBucketTest {
    private final TokenBucket bucket = new TokenBucket(3, 10);

    @Test
    void allowsABurstAndThenOneInEachInterval() {
        assertThat(IntStream.range(0, 35).filter(bucket::take)).containsExactly(0, 1, 2, 10, 20, 30);
    }

    @Test
    void aLongPauseSavesUpOneBurstAndNoMore() {
        bucket.take(0);
        assertThat(bucket.isFull(9)).isFalse();
        assertThat(bucket.isFull(10)).isTrue();

        assertThat(IntStream.range(0, 10).filter(attempt -> bucket.take(1000))).hasSize(3);
        assertThat(bucket.isEmpty(1009)).isTrue();
        assertThat(bucket.isEmpty(1010)).isFalse();
    }
}
