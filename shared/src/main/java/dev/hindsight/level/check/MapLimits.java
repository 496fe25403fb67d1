package dev.hindsight.level.check;

/** What a map may hold. Past one of these it is refused, or the surplus is left out with a warning. */
public final class MapLimits {
    public static final int FILE_BYTES = 24 << 20;
    public static final int BRUSHES = 32_768;
    public static final int FACES = 262_144;
    public static final int FACES_PER_BRUSH = 256;
    /** Control points along one side of a patch. */
    public static final int PATCH_SIDE = 99;
    /** The flat pieces that all patches are cut into. */
    public static final int PATCH_CELLS = 32_768;

    public static final int ENTITIES = 32_768;
    public static final int KEYS_PER_ENTITY = 256;
    public static final int TEXT_LENGTH = 8192;
    /** How far from the origin anything may lie, along each axis. */
    public static final int EXTENT_METRES = 512;

    public static final int SPAWNS = 256;
    public static final int MOVERS = 48;
    public static final int HEALTH_PACKS = 48;
    public static final int GATES = 8;
    public static final int LAMPS = 1024;
    public static final int ZONES = 256;
    public static final int PATH_NODES = 256;
    public static final int CHECKPOINTS = 7;
    public static final int WARNINGS = 200;
    public static final int PUSH_METRES_PER_SECOND = 40;

    private MapLimits() {}
}
