package dev.hindsight.client.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SkipGuardTest {
    @Test
    void aJumpJustAfterEachDeathIsNoSkipButALaterOneIs() {
        SkipGuard guard = new SkipGuard();
        for (double deathMs : new double[] {5000, 20_000}) {
            guard.playing(deathMs);
            assertThat(guard.allows(deathMs + 300)).isFalse();
            assertThat(guard.allows(deathMs + 1000)).isTrue();
        }
    }
}
