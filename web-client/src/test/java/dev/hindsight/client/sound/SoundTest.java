package dev.hindsight.client.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.client.scene.Camera;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundTest {
    @ParameterizedTest
    @EnumSource
    void isAudibleAndNeitherClipsNorEndsInAClick(Sound sound) {
        assertAudibleWithNoClick(sound.synthesise());
    }

    @ParameterizedTest
    @EnumSource
    void aTuneIsAudibleAndShort(Tune tune) {
        float[] samples = tune.synthesise();
        assertAudibleWithNoClick(samples);
        assertThat(samples.length).isLessThan((tune.isMusic ? 4 : 1) * Sound.RATE);
    }

    private static void assertAudibleWithNoClick(float[] samples) {
        float peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        assertThat(peak).isBetween(0.03f, 1f);
        assertThat(Math.abs(samples[samples.length - 1])).isLessThan(0.001f);
    }

    @Test
    void comesFromItsSideAndFadesWithDistance() {
        Camera listener = new Camera();
        listener.place(0, 0, 0, Math.PI / 2, 0);
        Playing onTheRight = Playing.at(Sound.RIFLE, listener, 0, 0, -5);
        Playing farLeft = Playing.at(Sound.RIFLE, listener, 0, 0, 40);

        assertThat(onTheRight.pan()).isGreaterThan(0.5);
        assertThat(farLeft.pan()).isLessThan(-0.5);
        assertThat(farLeft.gain()).isLessThan(onTheRight.gain() / 3);
        assertThat(farLeft.muffle()).isGreaterThan(onTheRight.muffle());
    }
}
