package dev.hindsight.client.present.ability;

import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.game.area.Area;
import dev.hindsight.game.combat.Explosion;

/** How an area looks and sounds. It follows from what the area does, so a new one needs no art. */
public enum AreaKind {
    BEACON(Colours.HEALING, Sound.BEACON),
    STORM(Colours.ICE, Sound.STORM),
    WHIRL(Colours.WIND, Sound.CYCLONE),
    STRIKE(Colours.VIOLET, Sound.STARFALL);

    public final int colour;
    public final Sound sound;

    AreaKind(int colour, Sound sound) {
        this.colour = colour;
        this.sound = sound;
    }

    public static AreaKind of(Area area) {
        Explosion pulse = area.explosion();
        return pulse.damage() < 0 ? BEACON : pulse.spell().chill() > 0 ? STORM : pulse.push() < 0 ? WHIRL : STRIKE;
    }
}
