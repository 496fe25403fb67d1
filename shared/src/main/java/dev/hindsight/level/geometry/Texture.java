package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.math.Numbers;

/** All that a texture's name says: how a face looks, and what its brush is made of. */
public final class Texture {
    /** When the faces of a brush disagree, the last of these wins. */
    public enum Contents {
        SOLID,
        CLIP,
        LIQUID,
        NOTHING
    }

    static final Texture PLAIN = new Texture("panel");

    final String name;
    final Contents contents;
    final boolean visible;
    public final Material material;
    final int tint;

    public Texture(String name) {
        this.name = name;
        String base = name.substring(name.lastIndexOf('/') + 1);
        contents = contentsOf(name, base);
        visible = contents != Contents.CLIP && contents != Contents.NOTHING && !isOneOf(base, "skip caulk nodraw null");
        material = contents == Contents.LIQUID ? liquidOf(base) : materialOf(name, base);
        tint = tintOf(base, material);
    }

    private static Contents contentsOf(String name, String base) {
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

    private static Material liquidOf(String base) {
        if (base.contains("tele")) {
            return Material.GLOW;
        }
        return base.contains("lava") ? Material.LAVA : mentions(base, "slime acid") ? Material.SLIME : Material.WATER;
    }

    private static Material materialOf(String name, String base) {
        if (base.startsWith("sky") || name.contains("skies/")) {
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

    private static boolean isOneOf(String word, String words) {
        return (" " + words + " ").contains(" " + word + " ");
    }

    private static boolean mentions(String text, String words) {
        int start = 0;
        while (start < words.length()) {
            int end = endOfWord(words, start, ' ');
            if (text.contains(words.substring(start, end))) {
                return true;
            }
            start = end + 1;
        }
        return false;
    }

    private static int endOfWord(String text, int start, char separator) {
        int end = text.indexOf(separator, start);
        return end < 0 ? text.length() : end;
    }

    private static String withoutNumber(String text) {
        int end = text.length();
        while (end > 0 && "0123456789_".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
