package dev.hindsight.client.sound;

import java.util.ArrayList;
import java.util.List;

/** Turns notes into voices. Times and lengths are in beats, and pitches are MIDI numbers. */
final class Notes {
    final List<Voice> voices = new ArrayList<>();

    private final double beatSeconds;

    Notes(double beatSeconds) {
        this.beatSeconds = beatSeconds;
    }

    /** A chord. A voice dies away quickly, so it is made to outlast its beats. */
    Notes brass(int beat, int beats, int... pitches) {
        for (int pitch : pitches) {
            add(beat, Voice.buzz(hz(pitch), hz(pitch), 0.2 + beats * beatSeconds, 0.16));
        }
        return this;
    }

    /** One pitch on every beat. */
    Notes pulse(int beat, int beats, int pitch) {
        for (int index = 0; index < beats; index++) {
            brass(beat + index, 0, pitch);
        }
        return this;
    }

    /** One pitch after another. */
    Notes bells(int beat, int... pitches) {
        for (int index = 0; index < pitches.length; index++) {
            add(beat + index, Voice.tone(hz(pitches[index]), hz(pitches[index]), 0.4, 0.22));
        }
        return this;
    }

    Notes drums(int... beats) {
        for (int beat : beats) {
            add(beat, Voice.tone(110, 45, 0.3, 0.45));
            add(beat, Voice.hiss(2400, 1400, 0.1, 0.15));
        }
        return this;
    }

    private void add(int beat, Voice voice) {
        voices.add(voice.after(beat * beatSeconds));
    }

    private static double hz(int pitch) {
        return 440 * Math.pow(2, (pitch - 69) / 12.0);
    }
}
