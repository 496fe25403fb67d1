package dev.hindsight.level.geometry;

import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.geometry.Texture.Contents;
import java.util.ArrayList;
import java.util.List;

/** Decides whether a brush is what its textures' names suggest. A wrong guess opens a hole, so each one is a warning. */
public final class Guesses {
    private Guesses() {}

    /** The sides with the guess applied, or as they were if any of them speaks against it. */
    public static List<Plane> settle(List<Plane> sides, Warnings warnings) {
        boolean hasAir = false;
        boolean hasCaulk = false;
        Contents guess = Contents.SOLID;
        for (Plane side : sides) {
            Texture texture = side.texture();
            if (texture.guess != null) {
                guess = texture.guess.contents;
            } else if (texture.visible || texture.contents != Contents.SOLID) {
                return sides;
            } else {
                hasAir |= texture.isAir;
                hasCaulk |= !texture.isAir;
            }
        }
        // A teleporter's name is also given to its frame and its pad, whose other sides are not air.
        if ((hasCaulk && guess != Contents.LIQUID) || (guess == Contents.MIST && !hasAir)) {
            return sides;
        }
        List<Plane> settled = new ArrayList<>();
        for (Plane side : sides) {
            boolean kept = guess != Contents.SOLID && side.texture().guess == null;
            settled.add(kept ? side : side.with(settle(side.texture(), side.line(), warnings)));
        }
        return settled;
    }

    /** For a surface that has only this texture. */
    static Texture settle(Texture texture, int line, Warnings warnings) {
        if (texture.guess == null) {
            return texture.isAir ? Texture.NOTHING : texture;
        }
        String kind = texture.guess.contents == Contents.LIQUID ? "a liquid" : "an effect that is not solid";
        warnings.addOnce(
                line, "'" + Warnings.printable(texture.name) + "' is taken for " + kind + "; rename it if it is solid");
        return texture.guess;
    }
}
