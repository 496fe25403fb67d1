package dev.hindsight.level.geometry;

/** What a surface looks like. No texture image is ever read: the material is chosen from words in the texture's name. */
public enum Material {
    STONE(0x9A9488),
    BRICK(0xB0705A),
    CONCRETE(0xB4B2AA),
    METAL(0x8794A3),
    PANEL(0xA9B6C2),
    FLOOR(0x9C9FA3),
    GRATE(0x6E7780),
    WOOD(0xA57A4C),
    CRATE(0xC09452),
    GROUND(0x94855F),
    TRIM(0x59626E),
    HAZARD(0xF0BE30),
    GLOW(0xFFE9B8),
    GLASS(0x9FD4E6),
    SKY(0x8FBCEB),
    WATER(0x3A7FB5),
    SLIME(0x6DBA35),
    LAVA(0xFF6418);

    final int usualTint;

    Material(int usualTint) {
        this.usualTint = usualTint;
    }
}
