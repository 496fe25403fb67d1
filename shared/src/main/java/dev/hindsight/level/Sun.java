package dev.hindsight.level;

/** The direction toward the sun, which the shaders, the shadow maps and the culling share. */
public final class Sun {
    public static final double X = 0.52;
    public static final double Y = 0.74;
    public static final double Z = 0.4266;

    private Sun() {}
}
