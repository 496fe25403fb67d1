package dev.hindsight.client.scene;

/** The patterns that the sprite shader can paint on a quad. It knows them by these names. */
public enum Sprite {
    GLOW,
    FLASH,
    RING,
    STREAK,
    BEAM,
    FLAKE,
    /** Those above add light; those from here on cover what is behind them. */
    PUFF,
    PLUS,
    LINE,
    HOLE,
    SCORCH,
    SHADOW
}
