package dev.hindsight.client.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hindsight.level.Level;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class LightmapTest {
    @Test
    void aDraftWithAFewOfTheSamplesHasNearlyAllTheLamplight() throws Exception {
        Level level =
                Level.load("foundry", Files.readAllBytes(Path.of("../shared/src/main/resources/maps/foundry.map")));
        Lightmap lightmap = new LevelMesh(level).lightmap;

        int draftSamples = finishPass(lightmap);
        long draftLight = redLight(lightmap);
        assertThat(lightmap.isBaked()).isFalse();
        int fullSamples = finishPass(lightmap);

        assertThat(lightmap.isBaked()).isTrue();
        assertThat(draftSamples).isLessThan(fullSamples / 8);
        assertThat(draftLight).isPositive().isCloseTo(redLight(lightmap), withinPercentage(15));
    }

    private static int finishPass(Lightmap lightmap) {
        int samples = 0;
        for (int before = lightmap.passesDone(); lightmap.passesDone() == before; samples++) {
            lightmap.bakeSample();
        }
        return samples;
    }

    private static long redLight(Lightmap lightmap) {
        long sum = 0;
        for (int texel = 0; texel < lightmap.texels.length; texel += 4) {
            sum += lightmap.texels[texel] & 255;
        }
        return sum;
    }
}
