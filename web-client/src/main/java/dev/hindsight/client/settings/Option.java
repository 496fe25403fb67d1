package dev.hindsight.client.settings;

/** A setting with a number for a value. A switch is 0 or 1, and a choice is an index. The key names it in storage. */
public enum Option {
    SENSITIVITY("sensitivity", 0.1, 5, 1),
    /** Multiplies the sensitivity, which a zoom has already divided by its magnification. */
    ZOOM_SENSITIVITY("zoomSensitivity", 0.2, 3, 1),
    INVERT("invert", 0, 1, 0),
    FIELD_OF_VIEW("fieldOfView", 70, 120, 100),
    CROSSHAIR("crosshair", 0, 2, 0),
    CROSSHAIR_COLOUR("crosshairColour", 0, 3, 0),
    VOLUME("volume", 0, 1, 0.7),
    /** A share of {@link #VOLUME}. */
    MUSIC_VOLUME("musicVolume", 0, 1, 0.8),
    RENDER_SCALE("renderScale", 0.25, 1, 1),
    QUALITY("quality", 0, 2, 0),
    /** Blue against red, blue against yellow, or teal against magenta. */
    PALETTE("palette", 0, 2, 0),
    REDUCED_MOTION("reducedMotion", 0, 1, 0);

    public final String key;
    public final double least;
    public final double most;
    final double usual;

    Option(String key, double least, double most, double usual) {
        this.key = key;
        this.least = least;
        this.most = most;
        this.usual = usual;
    }
}
