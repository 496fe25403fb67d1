package dev.hindsight.client.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class GovernorTest {
    private final Governor governor = new Governor(true);

    @Test
    void aFastGpuKeepsEverythingEvenAcrossAHiddenMinute() {
        run(16.7, 10);
        governor.frameTook(60_000);
        run(16.7, 10);
        assertThat(governor.allowsFine()).isTrue();
        assertThat(governor.scale()).isEqualTo(1);
    }

    @Test
    void aSlowGpuLosesDetailFirstThenPixelsAndGetsThePixelsBack() {
        run(50, 2.1);
        assertThat(governor.allowsFine()).isFalse();
        assertThat(governor.scale()).isEqualTo(1);

        run(50, 2);
        assertThat(governor.scale()).isLessThan(1);

        run(10, 60);
        assertThat(governor.scale()).isEqualTo(1);
    }

    private void run(double frameMs, double seconds) {
        for (double ms = 0; ms < seconds * 1000; ms += frameMs) {
            governor.frameTook(frameMs);
        }
    }
}
