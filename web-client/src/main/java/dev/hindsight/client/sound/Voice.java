package dev.hindsight.client.sound;

import dev.hindsight.engine.math.Dice;
import java.util.List;

/**
 * One layer of a sound: it starts sharply, slides from one pitch to another, and dies away. For noise, the pitch is that
 * of a resonant filter.
 */
record Voice(Wave wave, double fromHz, double toHz, double seconds, double gain, double delaySeconds) {
    enum Wave {
        SINE,
        SAW,
        RUMBLE,
        HISS
    }

    static Voice tone(double fromHz, double toHz, double seconds, double gain) {
        return new Voice(Wave.SINE, fromHz, toHz, seconds, gain, 0);
    }

    static Voice buzz(double fromHz, double toHz, double seconds, double gain) {
        return new Voice(Wave.SAW, fromHz, toHz, seconds, gain, 0);
    }

    static Voice rumble(double fromHz, double toHz, double seconds, double gain) {
        return new Voice(Wave.RUMBLE, fromHz, toHz, seconds, gain, 0);
    }

    static Voice hiss(double fromHz, double toHz, double seconds, double gain) {
        return new Voice(Wave.HISS, fromHz, toHz, seconds, gain, 0);
    }

    static Voice note(double hz, double delaySeconds) {
        return new Voice(Wave.SINE, hz, hz, 0.45, 0.3, delaySeconds);
    }

    Voice after(double delay) {
        return new Voice(wave, fromHz, toHz, seconds, gain, delay);
    }

    /** Mono samples from -1 to 1. */
    static float[] mix(List<Voice> voices, int rate) {
        double seconds = 0;
        for (Voice voice : voices) {
            seconds = Math.max(seconds, voice.delaySeconds() + voice.seconds());
        }
        float[] samples = new float[(int) (seconds * rate)];
        for (Voice voice : voices) {
            voice.addTo(samples, rate);
        }
        for (int i = 0; i < samples.length; i++) {
            samples[i] /= (float) Math.sqrt(1 + samples[i] * samples[i]);
        }
        return samples;
    }

    private void addTo(float[] samples, int rate) {
        Dice dice = new Dice((int) fromHz);
        int first = (int) (delaySeconds * rate);
        int count = Math.min((int) (seconds * rate), samples.length - first);
        double slide = Math.pow(toHz / fromHz, 1.0 / count);
        double hz = fromHz;
        double phase = 0;
        double low = 0;
        double band = 0;
        for (int i = 0; i < count; i++) {
            hz *= slide;
            phase = (phase + hz / rate) % 1;
            // A state-variable filter, which stays stable while this is under 1.
            double cutoff = Math.min(0.99, 2 * Math.PI * hz / rate * (wave == Wave.SAW ? 5 : 1));
            low += cutoff * band;
            band += cutoff * ((wave == Wave.SAW ? 2 * phase - 1 : dice.between(-1, 1)) - low - 0.7 * band);
            double value = switch (wave) {
                case SINE -> Math.sin(2 * Math.PI * phase);
                case SAW -> low;
                case RUMBLE -> low * 2;
                case HISS -> band;
            };
            double left = 1 - (double) i / count;
            samples[first + i] += (float) (value * gain * Math.min(1, i / (0.002 * rate)) * left * left * left);
        }
    }
}
