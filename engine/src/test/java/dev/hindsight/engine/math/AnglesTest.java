package dev.hindsight.engine.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.harness.Seeds;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class AnglesTest {
    @Test
    void sineAndCosineMatchTheJdkAtEveryAngle() {
        for (int angle = -Angles.TURN; angle <= Angles.TURN; angle++) {
            assertThat(Angles.sin(angle)).isCloseTo(Math.sin(Angles.toRadians(angle)), within(1e-12));
            assertThat(Angles.cos(angle)).isCloseTo(Math.cos(Angles.toRadians(angle)), within(1e-12));
        }
    }

    @Test
    void yawAndPitchUndoDirection() {
        Seeds.forEach(2000, dice -> {
            int yaw = Angles.wrap(dice.next());
            int pitch = dice.below(2 * (Angles.QUARTER - 128)) - (Angles.QUARTER - 128);
            Vector3d direction = Angles.direction(yaw, pitch, new Vector3d());
            assertThat(Angles.yawOf(direction.x, direction.z)).isEqualTo(yaw);
            assertThat(Angles.pitchOf(direction.x, direction.y, direction.z)).isEqualTo(pitch);
        });
    }

    @Test
    void yawIsZeroAlongMinusZAndGrowsToTheLeft() {
        assertThat(Angles.yawOf(0, -1)).isZero();
        assertThat(Angles.yawOf(-1, 0)).isEqualTo(Angles.QUARTER);
    }
}
