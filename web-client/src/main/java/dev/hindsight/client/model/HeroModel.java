package dev.hindsight.client.model;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;

/** How one hero looks. The body fills its hit volume: it stands on the pen's origin and faces -z. */
public interface HeroModel {
    void body(Pen pen, Stance stance);

    /** The weapon, with its grip at the pen's origin. It leaves the pen at the muzzle. */
    void weapon(Pen pen, Stance stance);

    /** The colour of the sleeves, which the player sees in first person. */
    int sleeve();

    /** A hero with no model of their own gets the recruit's, in a colour made from the name. */
    static HeroModel of(String heroName) {
        return switch (heroName) {
            case "flint" -> new FlintModel();
            case "vault" -> new VaultModel();
            case "rime" -> new RimeModel();
            case "solder" -> new SolderModel();
            case "quill" -> new QuillModel();
            case "kite" -> new KiteModel();
            default ->
                new RecruitModel(Colours.mix(heroName.hashCode() * 0x9E3779B1 & Colours.WHITE, Colours.WHITE, 0.3));
        };
    }
}
