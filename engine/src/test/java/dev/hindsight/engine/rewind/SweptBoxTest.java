package dev.hindsight.engine.rewind;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.harness.Seeds;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SweptBoxTest {
    private static final int SLOTS = 8;

    @Test
    void aBoxThatPutsOffJoiningAnswersLikeOneThatJoinsEveryTick() {
        HitShape shape = new Post();
        int[] met = {0};
        Seeds.forEach(200, dice -> {
            SweptBox lazy = new SweptBox(SLOTS);
            SweptBox eager = new SweptBox(SLOTS);
            Pose pose = new Pose();
            Ray ray = new Ray();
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

    private static final class Post implements HitShape {
        @Override
        public boolean copyFrom(World world, int entity) {
            return true;
        }

        @Override
        public void bound(Pose pose, Vector3d min, Vector3d max) {
            min.set(pose.x - 0.4, pose.y, pose.z - 0.4);
            max.set(pose.x + 0.4, pose.y + 1.8, pose.z + 0.4);
        }

        @Override
        public void trace(World world, Ray ray, int entity, Pose pose) {}
    }
}
