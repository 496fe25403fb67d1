package dev.hindsight.client.sound;

import static dev.hindsight.client.sound.Voice.buzz;
import static dev.hindsight.client.sound.Voice.hiss;
import static dev.hindsight.client.sound.Voice.note;
import static dev.hindsight.client.sound.Voice.rumble;
import static dev.hindsight.client.sound.Voice.tone;

import java.util.List;

/** Every sound of the game. The number is the distance in metres at which it is half as loud. */
public enum Sound {
    RIFLE(14, hiss(4200, 900, 0.09, 0.7), tone(210, 55, 0.11, 0.55), rumble(1100, 200, 0.28, 0.25)),
    PELLETS(
            16,
            rumble(3200, 220, 0.4, 0.7),
            tone(130, 38, 0.22, 0.7),
            hiss(1500, 2600, 0.05, 0.25).after(0.33),
            hiss(2400, 1200, 0.06, 0.3).after(0.45)),
    SENTRY(9, buzz(900, 240, 0.08, 0.25), hiss(3000, 1500, 0.05, 0.25)),
    FROST(8, hiss(3800, 4600, 0.22, 0.17), tone(1900, 2100, 0.15, 0.02)),
    MEND(7, tone(523, 540, 0.25, 0.07), tone(784, 800, 0.25, 0.05)),
    ICICLE(10, hiss(1800, 5000, 0.16, 0.45), tone(2400, 900, 0.18, 0.2)),
    ROCKET(14, tone(150, 50, 0.16, 0.6), hiss(500, 2200, 0.5, 0.55)),
    EXPLOSION(22, rumble(1800, 60, 1.1, 1), tone(95, 28, 0.6, 0.8), hiss(3000, 600, 0.2, 0.4)),
    IMPACT(4, hiss(2600, 900, 0.06, 0.35), tone(320, 140, 0.04, 0.15)),
    SHATTER(
            8,
            hiss(5000, 3000, 0.25, 0.4),
            tone(3100, 3000, 0.14, 0.12),
            tone(4150, 4100, 0.16, 0.1).after(0.05)),
    STEP(3.5, rumble(650, 200, 0.08, 0.3), tone(95, 60, 0.06, 0.14)),
    HEAVY_STEP(6, rumble(420, 110, 0.14, 0.5), tone(70, 42, 0.12, 0.3)),
    JUMP(3, hiss(500, 1100, 0.12, 0.2)),
    LAND(5, rumble(700, 120, 0.16, 0.5), tone(100, 45, 0.12, 0.3)),
    RELOAD(
            4,
            hiss(1800, 1200, 0.05, 0.4),
            hiss(900, 1500, 0.1, 0.25).after(0.4),
            hiss(2800, 1500, 0.05, 0.55).after(0.8),
            tone(240, 140, 0.05, 0.25).after(0.8)),
    BLINK(10, tone(300, 2200, 0.2, 0.3), hiss(900, 5000, 0.25, 0.4)),
    DEPLOY(9, buzz(110, 330, 0.3, 0.25), hiss(2000, 1200, 0.05, 0.4).after(0.22), note(880, 0.3)),
    BARRIER(9, buzz(70, 140, 0.5, 0.35), tone(420, 640, 0.4, 0.14)),
    LEAP(13, rumble(250, 1500, 0.6, 0.7), buzz(55, 150, 0.45, 0.3)),
    SHOVE(11, tone(160, 40, 0.25, 0.8), hiss(1400, 300, 0.25, 0.6)),
    FREEZE(
            11,
            hiss(1200, 5200, 0.5, 0.45),
            tone(1568, 1560, 0.5, 0.12),
            tone(2349, 2340, 0.5, 0.1).after(0.08),
            rumble(300, 120, 0.4, 0.45)),
    HEAL(10, note(523, 0), note(659, 0.07), note(1047, 0.14)),
    ABILITY(9, tone(330, 880, 0.25, 0.3), hiss(1200, 3200, 0.2, 0.25)),
    FALL_APART(
            9,
            rumble(1400, 200, 0.3, 0.45),
            buzz(420, 70, 0.35, 0.2),
            hiss(2600, 2000, 0.05, 0.3).after(0.4),
            hiss(1900, 1500, 0.05, 0.25).after(0.55)),
    LONGSHOT(24, hiss(5200, 700, 0.14, 0.6), tone(170, 36, 0.3, 0.6), rumble(900, 120, 0.8, 0.3)),
    LOB(10, tone(330, 110, 0.12, 0.55), hiss(700, 1400, 0.1, 0.25)),
    GRAPPLE(
            10,
            hiss(900, 4200, 0.14, 0.45),
            tone(1500, 1400, 0.1, 0.2).after(0.1),
            buzz(160, 420, 0.6, 0.16).after(0.12)),
    WINGS(6, rumble(300, 1100, 0.3, 0.45), hiss(1500, 900, 0.45, 0.2)),
    HASTE(10, hiss(600, 3200, 0.6, 0.4), note(659, 0), note(988, 0.09)),
    /** An ultimate plays one of these two, and then a sound of its own. */
    FRIENDLY_ULTIMATE(1, note(587, 0), note(740, 0.09), note(1175, 0.18)),
    ENEMY_ULTIMATE(
            1,
            buzz(233, 220, 0.25, 0.35),
            buzz(165, 156, 0.7, 0.35).after(0.16),
            buzz(175, 165, 0.7, 0.25).after(0.16)),
    OVERDRIVE(1, buzz(90, 720, 1.3, 0.3), hiss(800, 5000, 1.2, 0.25)),
    QUAKE(1, rumble(90, 700, 1.3, 0.8), tone(45, 110, 1.2, 0.45)),
    STORM(1, hiss(5000, 1400, 1.8, 0.4), tone(2093, 1400, 1.5, 0.08), tone(2794, 1900, 1.5, 0.06)),
    BEACON(
            1,
            tone(392, 396, 1.8, 0.2),
            tone(587, 592, 1.6, 0.15).after(0.25),
            tone(784, 790, 1.4, 0.12).after(0.5)),
    STARFALL(1, tone(2600, 300, 2, 0.28), hiss(4000, 500, 2, 0.2)),
    CYCLONE(
            1,
            rumble(200, 1600, 1, 0.55),
            hiss(400, 2000, 1.2, 0.35).after(0.35),
            hiss(2000, 500, 1, 0.3).after(0.9)),
    HIT(1, hiss(3200, 2400, 0.04, 0.4), tone(1100, 900, 0.05, 0.25)),
    HEAD_SHOT(1, tone(2093, 2080, 0.22, 0.3), tone(3136, 3120, 0.16, 0.16), hiss(4000, 3000, 0.03, 0.3)),
    KILL(1, tone(140, 60, 0.2, 0.5), note(988, 0), note(1480, 0.08)),
    HURT(1, tone(130, 60, 0.15, 0.5), rumble(800, 200, 0.12, 0.4)),
    TICK(1, tone(880, 880, 0.12, 0.25)),
    OBJECTIVE(
            1,
            note(392, 0),
            note(523, 0.13),
            note(784, 0.26),
            buzz(196, 196, 0.9, 0.14).after(0.26)),
    ALARM(1, buzz(440, 430, 0.3, 0.22), buzz(349, 340, 0.5, 0.22).after(0.25));

    public static final int RATE = 32_000;

    public final double reach;

    @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list of records.
    private final List<Voice> voices;

    Sound(double reach, Voice... voices) {
        this.reach = reach;
        this.voices = List.of(voices);
    }

    /** Mono samples from -1 to 1. */
    public float[] synthesise() {
        return Voice.mix(voices, RATE);
    }
}
