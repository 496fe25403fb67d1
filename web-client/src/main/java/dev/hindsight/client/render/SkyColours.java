package dev.hindsight.client.render;

import dev.hindsight.level.Daylight;

/** The colours of each time of day, as the block {@code View} of common.glsl lists them. Light is linear. */
final class SkyColours {
    static final int FLOATS = 13 * 4;

    /** Warm sun and cool shade, over a sea of cloud. */
    private static final float[] AFTERNOON = {
        0.92f, 0.72f, 0.46f, 0, // sunlight
        0.38f, 0.48f, 0.72f, 0, // skylight
        0.42f, 0.35f, 0.36f, 0, // bounce
        0.55f, 0.66f, 0.88f, 0, // haze
        0.07f, 0.24f, 0.72f, 0, // zenith
        0.3f, 0.56f, 0.92f, 0, // midSky
        0.95f, 0.78f, 0.64f, 0, // horizon
        0.72f, 0.74f, 0.9f, 0, // cloudShade
        1.25f, 1.12f, 1.0f, 0, // cloudLit
        0.5f, 0.52f, 0.76f, 0, // farHills
        0.33f, 0.38f, 0.62f, 0, // nearHills
        0.3f, 0.42f, 0.75f, 0, // belowShade
        1.1f, 0.98f, 0.95f, 0, // belowLit
    };

    /** White light, green hills and open water. */
    private static final float[] MORNING = {
        0.88f, 0.84f, 0.68f, 0, // sunlight
        0.42f, 0.54f, 0.68f, 0, // skylight
        0.42f, 0.42f, 0.4f, 0, // bounce
        0.62f, 0.8f, 0.88f, 0, // haze
        0.08f, 0.36f, 0.8f, 0, // zenith
        0.26f, 0.66f, 0.95f, 0, // midSky
        0.85f, 0.95f, 0.95f, 0, // horizon
        0.72f, 0.82f, 0.92f, 0, // cloudShade
        1.3f, 1.3f, 1.25f, 0, // cloudLit
        0.36f, 0.58f, 0.62f, 0, // farHills
        0.18f, 0.42f, 0.34f, 0, // nearHills
        0.03f, 0.2f, 0.38f, 0, // belowShade
        0.08f, 0.36f, 0.52f, 0, // belowLit
    };

    /** A red sun and violet shade, still bright enough to tell heroes apart. */
    private static final float[] DUSK = {
        0.62f, 0.32f, 0.22f, 0, // sunlight
        0.27f, 0.29f, 0.56f, 0, // skylight
        0.34f, 0.26f, 0.38f, 0, // bounce
        0.4f, 0.27f, 0.48f, 0, // haze
        0.02f, 0.025f, 0.14f, 0, // zenith
        0.13f, 0.1f, 0.38f, 0, // midSky
        1.1f, 0.42f, 0.26f, 0, // horizon
        0.16f, 0.11f, 0.3f, 0, // cloudShade
        0.95f, 0.4f, 0.4f, 0, // cloudLit
        0.62f, 0.42f, 0.66f, 0, // farHills
        0.12f, 0.1f, 0.27f, 0, // nearHills
        0.13f, 0.11f, 0.32f, 0, // belowShade
        0.8f, 0.44f, 0.52f, 0, // belowLit
    };

    private SkyColours() {}

    static float[] of(Daylight daylight) {
        return switch (daylight) {
            case AFTERNOON -> AFTERNOON;
            case MORNING -> MORNING;
            case DUSK -> DUSK;
        };
    }
}
