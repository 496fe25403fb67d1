package dev.hindsight.level.geometry;

import static dev.hindsight.level.geometry.Words.hasEnding;
import static dev.hindsight.level.geometry.Words.isOneOf;
import static dev.hindsight.level.geometry.Words.mentions;
import static dev.hindsight.level.geometry.Words.withoutNumber;

import dev.hindsight.level.geometry.Texture.Contents;
import org.jspecify.annotations.Nullable;

/**
 * How Quake, Half-Life, Quake 2 and Quake 3 mark what a brush is made of. A name is a texture's whole name, and a base is
 * what follows its last folder.
 */
public final class Markings {
    // The content flags of a Quake 2 face. Quake 3 keeps the values of the liquids and the clips.
    static final int SOLID = 1;
    static final int WINDOW = 2;
    public static final int LAVA = 8;
    public static final int SLIME = 16;
    public static final int WATER = 32;
    private static final int MIST = 64;
    private static final int PLAYER_CLIP = 0x10000;
    private static final int MONSTER_CLIP = 0x20000;
    private static final int ORIGIN = 0x1000000;

    /** The flags that mean something here. The others mark detail, currents and ladders. */
    public static final int KNOWN = SOLID | WINDOW | LAVA | SLIME | WATER | MIST | PLAYER_CLIP | MONSTER_CLIP | ORIGIN;

    private static final String QUAKE_2_SLIME = "sewer1";

    private Markings() {}

    static Contents contentsOf(String name, String base, int flags) {
        if ((flags & ORIGIN) != 0 || isForTools(base)) {
            return Contents.NOTHING;
        }
        if ((flags & (LAVA | SLIME | WATER)) != 0) {
            return Contents.LIQUID;
        }
        if ((flags & MIST) != 0) {
            // The same bit is fog in Quake 3. With a clip, it is a fence that is seen and stops heroes.
            return base.contains("fog")
                    ? Contents.NOTHING
                    : (flags & (PLAYER_CLIP | SOLID | WINDOW)) != 0 ? Contents.SOLID : Contents.MIST;
        }
        if ((flags & (PLAYER_CLIP | MONSTER_CLIP)) != 0 && (flags & (SOLID | WINDOW)) == 0) {
            return (flags & PLAYER_CLIP) != 0 ? Contents.CLIP : Contents.NOTHING;
        }
        if (isOneOf(withoutNumber(base), "clip playerclip weapclip fullclip full_clip metalclip cliphull clipbevel")
                || (name.startsWith("common/") && base.endsWith("clip"))) {
            return Contents.CLIP;
        }
        return flags == 0 && namesALiquid(name, base) ? Contents.LIQUID : Contents.SOLID;
    }

    /** By the first rules, which knew fewer names and no flags. Released replays depend on every word. */
    static Contents firstContentsOf(String name, String base) {
        if (isOneOf(base, "trigger hint hintskip origin areaportal clusterportal donotenter monsterclip botclip")) {
            return Contents.NOTHING;
        }
        if (isOneOf(base, "clip playerclip weapclip fullclip")) {
            return Contents.CLIP;
        }
        boolean marked = base.startsWith("*") || base.startsWith("#") || base.startsWith("!");
        boolean named = isOneOf(withoutNumber(base), "water lava slime") || name.contains("liquids/");
        return marked || named ? Contents.LIQUID : Contents.SOLID;
    }

    private static boolean isForTools(String base) {
        return isOneOf(
                withoutNumber(base),
                "trigger hint hintskip hintlocal origin areaportal clusterportal antiportal donotenter monsterclip"
                        + " botclip nodrop lightgrid contentempty boundingbox");
    }

    /** In Half-Life the mark may follow one other character. */
    private static boolean namesALiquid(String name, String base) {
        return base.startsWith("*")
                || base.startsWith("#")
                || base.startsWith("!")
                || base.startsWith("!lava", 1)
                || base.startsWith("!slime", 1)
                || isOneOf(withoutNumber(base), "water lava slime contentwater")
                || (name.contains("liquids/") && !base.contains("glass"));
    }

    static boolean isHidden(String name, String base) {
        return isOneOf(base, "skip null bevel aaatrigger contentwater")
                || mentions(base, "caulk nodraw")
                || isOneOf(name, "common/slick common/cushion common/noimpact");
    }

    /** Quake 3's names for a side that is neither drawn nor solid. */
    static boolean isAir(String name) {
        return isOneOf(name, "common/nodraw common/nodrawnonsolid common/skip");
    }

    static boolean isSky(String name, String base) {
        return base.startsWith("sky")
                || base.equals("env_sky")
                || (hasFolder(name) && hasEnding(name, "sky skies skybox"));
    }

    static Material liquidOf(String base, int flags) {
        if ((flags & (LAVA | SLIME | WATER)) != 0) {
            return (flags & LAVA) != 0 ? Material.LAVA : (flags & SLIME) != 0 ? Material.SLIME : Material.WATER;
        }
        if (base.contains("tele")) {
            return Material.GLOW;
        }
        return base.contains("lava")
                ? Material.LAVA
                : mentions(base, "slime acid") || base.equals(QUAKE_2_SLIME) ? Material.SLIME : Material.WATER;
    }

    /**
     * Quake 3 keeps contents in shader scripts, and Quake 2 may leave them in image files. Neither comes with a map, so this is
     * what the name suggests, if anything. Only those two games put textures in folders.
     */
    static @Nullable Contents suggestedBy(String name, String base) {
        if (!hasFolder(name) || mentions(base, "wall floor trim rock stone brick pipe metal tank sign glass")) {
            return null;
        }
        if (hasEnding(base.replace("caulk", ""), "water bluwter lava slime")
                || base.equals(QUAKE_2_SLIME)
                || name.startsWith("liquid")) {
            return Contents.LIQUID;
        }
        if (hasEnding(base, "fog flame sprite decal") || (base.contains("beam") && name.contains("fx/"))) {
            return Contents.NOTHING;
        }
        return mentions(name, "teleport portal") ? Contents.MIST : null;
    }

    private static boolean hasFolder(String name) {
        return name.indexOf('/') > 0;
    }
}
