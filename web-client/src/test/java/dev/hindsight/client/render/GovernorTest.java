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
    void aSlowGpuLosesDetailFirstThenPixelsAndGetsBothBack() {
        run(50, 2.1);
        assertThat(governor.allowsFine()).isFalse();
        assertThat(governor.scale()).isEqualTo(1);

        run(50, 2);
        assertThat(governor.scale()).isLessThan(1);

        run(10, 20);
        assertThat(governor.scale()).isEqualTo(1);
        assertThat(governor.allowsFine()).isFalse();

        run(10, 20);
        assertThat(governor.allowsFine()).isTrue();
    }

    @Test
    void aGpuThatIsFastOnlyWhenPlainTriesFineEverMoreRarely() {
        int tries = 0;
        for (int second = 0; second < 600; second++) {
            boolean wasFine = governor.allowsFine();
            run(wasFine ? 50 : 10, 1);
            tries += !wasFine && governor.allowsFine() ? 1 : 0;
        }
        assertThat(tries).isEqualTo(3);
    }

    @Test
    void aSoftwareGpuIsNeverFine() {
        Governor software = new Governor(false);
        for (int frame = 0; frame < 10_000; frame++) {
            software.frameTook(10);
        }
        assertThat(software.allowsFine()).isFalse();
    }

    private void run(double frameMs, double seconds) {
        for (double ms = 0; ms < seconds * 1000; ms += frameMs) {
            governor.frameTook(frameMs);
        }
    }
}
