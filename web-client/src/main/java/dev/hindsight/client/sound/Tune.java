package dev.hindsight.client.sound;

import java.util.List;

/** The music cues, and the HUD's chimes. Each is heard in the ear, and is written as notes, with 69 for the A at 440 Hz. */
public enum Tune {
    /** Drums, and a call that climbs. */
    START(
            true,
            new Notes(0.14)
                    .drums(0, 2, 4, 5, 6)
                    .brass(0, 2, 50, 57)
                    .brass(2, 2, 53, 60)
                    .brass(4, 2, 55, 62)
                    .brass(6, 10, 38, 57, 62, 69)
                    .bells(6, 74, 81, 86)),
    /** A pulse on one note, under two that clash. */
    OVERTIME(
            true,
            new Notes(0.11)
                    .drums(0, 3, 6, 8, 11, 14, 16)
                    .pulse(0, 16, 40)
                    .brass(0, 7, 64, 70)
                    .brass(8, 7, 65, 71)
                    .brass(16, 10, 40, 67, 73)),
    VICTORY(
            true,
            new Notes(0.15)
                    .drums(0, 3, 6, 9)
                    .brass(0, 1, 67)
                    .brass(1, 1, 67)
                    .brass(2, 1, 67)
                    .brass(3, 3, 44, 63, 68, 72)
                    .brass(6, 3, 46, 65, 70, 74)
                    .brass(9, 14, 48, 67, 72, 76)
                    .bells(9, 79, 84, 88, 91)),
    DEFEAT(
            true,
            new Notes(0.24)
                    .drums(0, 6)
                    .brass(0, 3, 45, 64, 69)
                    .brass(2, 3, 41, 62, 65)
                    .brass(4, 3, 40, 59, 64)
                    .brass(6, 9, 33, 57, 60)),
    ULTIMATE_READY(false, new Notes(0.07).bells(0, 76, 83, 88, 95)),
    PING(false, new Notes(0.08).bells(0, 81, 88)),
    ENEMY_PING(false, new Notes(0.07).bells(0, 90, 84, 90));

    /** Whether the music's volume applies to it. */
    public final boolean isMusic;

    @SuppressWarnings("ImmutableEnumChecker") // List.copyOf gives an immutable list of records.
    private final List<Voice> voices;

    Tune(boolean isMusic, Notes notes) {
        this.isMusic = isMusic;
        voices = List.copyOf(notes.voices);
    }

    /** Mono samples from -1 to 1, at {@link Sound#RATE}. */
    public float[] synthesise() {
        return Voice.mix(voices, Sound.RATE);
    }
}
