package dev.hindsight.game.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.SweptBox;
import dev.hindsight.game.body.Shape;
import org.junit.jupiter.api.Test;

class SweptBoxTest {
    private static final int SLOTS = 8;

    @Test
    void aBoxThatPutsOffJoiningAnswersLikeOneThatJoinsEveryTick() {
        Shape shape = new Shape();
        shape.halfWidth = 0.4;
        shape.height = 1.8;
        int[] met = {0};
        Seeds.forEach(200, dice -> {
            SweptBox lazy = new SweptBox(SLOTS);
            SweptBox eager = new SweptBox(SLOTS);
            Pose pose = new Pose();
            ShotRay ray = new ShotRay();
            for (int tick = 0; tick < 100; tick++) {
                pose.x += dice.below(3) - 1;
                pose.y += (dice.below(3) - 1) / 4.0;
                pose.z += dice.below(3) - 1;
                lazy.clear(tick % SLOTS);
                eager.clear(tick % SLOTS);
                if (dice.chance(0.5)) {
                    lazy.set(tick % SLOTS, pose, shape);
                    eager.set(tick % SLOTS, pose, shape);
                }
                ray.origin.set(pose.x + dice.below(11) - 5, pose.y + 1, pose.z + dice.below(11) - 5);
                Angles.direction(dice.next(), dice.below(4000) - 2000, ray.direction);
                double range = dice.below(10);
                boolean expected = eager.join() && eager.meets(ray, range);
                assertThat(lazy.meets(ray, range)).isEqualTo(expected);
                met[0] += expected ? 1 : 0;
            }
        });
        assertThat(met[0]).isBetween(1000, 19_000);
    }
}
