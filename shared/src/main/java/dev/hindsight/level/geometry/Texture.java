package dev.hindsight.level.geometry;

import static dev.hindsight.level.geometry.Words.endOfWord;
import static dev.hindsight.level.geometry.Words.mentions;

import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;
import org.jspecify.annotations.Nullable;

/** All that a face's texture name and content flags say: how it looks, and what its brush is made of. */
public final class Texture {
    /** When the faces of a brush disagree, the last of these wins. */
    public enum Contents {
        SOLID,
        CLIP,
        /** Seen, but not solid. */
        MIST,
        LIQUID,
        NOTHING
    }

    static final Texture PLAIN = new Texture("panel");
    static final Texture NOTHING = new Texture("trigger");
    /** The sides of a patch's thin brushes, which are never drawn. */
    static final Texture FACET_EDGE = new Texture("caulk");

    final String name;
    final Contents contents;
    final boolean visible;
    final boolean isAir;
    public final Material material;
    final int tint;
    /** What a solid texture may really be, going by its name. {@link Guesses} decides. */
    final @Nullable Texture guess;

    public Texture(String name) {
        this(name, 0);
    }

    public Texture(String name, int flags) {
        this(name, flags, Markings.contentsOf(name, baseOf(name), flags));
    }

    private Texture(String name, int flags, Contents contents) {
        String base = baseOf(name);
        this.name = name;
        this.contents = contents;
        visible = contents != Contents.CLIP && contents != Contents.NOTHING && !Markings.isHidden(name, base);
        isAir = flags == 0 && Markings.isAir(name);
        if (contents == Contents.LIQUID) {
            material = Markings.liquidOf(base, flags);
        } else if (contents == Contents.MIST && flags == 0) {
            material = Material.GLOW;
        } else {
            material = (flags & Markings.WINDOW) != 0 ? Material.GLASS : materialOf(name, base);
        }
        tint = tintOf(base, material);
        Contents suggested = contents == Contents.SOLID && flags == 0 && material != Material.SKY
                ? Markings.suggestedBy(name, base)
                : null;
        guess = suggested == null ? null : new Texture(name, 0, suggested);
    }

    /** With no flag, the kind of liquid is the one that the texture already says or names. */
    public Texture asLiquid(int liquidFlag) {
        return contents == Contents.NOTHING || (contents == Contents.LIQUID && liquidFlag == 0)
                ? this
                : new Texture(name, liquidFlag, Contents.LIQUID);
    }

    /** The flag that is passed rules out every guess from the name. */
    public Texture byFirstRules() {
        return new Texture(name, Markings.SOLID, Markings.firstContentsOf(name, baseOf(name)));
    }

    private static String baseOf(String name) {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    private static Material materialOf(String name, String base) {
        if (Markings.isSky(name, base)) {
            return Material.SKY;
        }
        Material[] byPriority = {
            Material.GLOW,
            Material.GLASS,
            Material.HAZARD,
            Material.GRATE,
            Material.CRATE,
            Material.TRIM,
            Material.BRICK,
            Material.WOOD,
            Material.FLOOR,
            Material.PANEL,
            Material.METAL,
            Material.CONCRETE,
            Material.GROUND
        };
        for (Material material : byPriority) {
            if (mentions(base, wordsFor(material))) {
                return material;
            }
        }
        return Material.STONE;
    }

    private static String wordsFor(Material material) {
        return switch (material) {
            case GLOW -> "glow light lamp neon lite";
            case GLASS -> "glass window";
            case HAZARD -> "hazard caution warn stripe";
            case GRATE -> "grate grid fence mesh vent {";
            case CRATE -> "crate box";
            case TRIM -> "trim edge beam column pillar support";
            case BRICK -> "brick city block";
            case WOOD -> "wood plank";
            case FLOOR -> "floor flr tile plat";
            case PANEL -> "panel tech comp door twall base";
            case METAL -> "met cop iron steel rust pipe";
            case CONCRETE -> "concrete cement plaster wall ceil";
            default -> "ground grass dirt sand mud gravel snow";
        };
    }

    private static int tintOf(String base, Material material) {
        int start = 0;
        while (start < base.length()) {
            int end = endOfWord(base, start, '_');
            int named = colourNamed(base.substring(start, end));
            if (named != 0) {
                return named;
            }
            start = end + 1;
        }
        int usual = usualTintOf(base, material);
        // Two textures of one material should still be told apart, so each name shifts the shade a little.
        int hash = Hashes.mix(0, base.hashCode());
        int shade = (hash & 31) - 16;
        int warmth = ((hash >> 5) & 15) - 8;
        return Numbers.clamp((usual >> 16) + shade + warmth, 0, 255) << 16
                | Numbers.clamp(((usual >> 8) & 255) + shade, 0, 255) << 8
                | Numbers.clamp((usual & 255) + shade - warmth, 0, 255);
    }

    private static int usualTintOf(String base, Material material) {
        if (material == Material.GLOW && !base.contains("glow")) {
            // In Quake's textures the lamp is a small part of the face, so the whole face glows only dimly.
            return base.contains("tele") ? 0x7A55D0 : 0x9A7A48;
        }
        return mentions(base, "cop rust") ? 0xA87850 : base.contains("grass") ? 0x6F9A50 : material.usualTint;
    }

    private static int colourNamed(String word) {
        return switch (word) {
            case "red" -> 0xD4524A;
            case "orange" -> 0xEE8C3A;
            case "yellow" -> 0xEDC94C;
            case "green" -> 0x68AE5E;
            case "teal" -> 0x3DAAA2;
            case "cyan" -> 0x62D8EE;
            case "blue" -> 0x5083D0;
            case "purple" -> 0x9070C8;
            case "pink" -> 0xE585AE;
            case "brown" -> 0x8C6446;
            case "sand" -> 0xD8C296;
            case "white" -> 0xE6E6E2;
            case "grey", "gray" -> 0x989CA2;
            case "dark" -> 0x555B66;
            case "black" -> 0x30333A;
            default -> 0;
        };
    }
}
