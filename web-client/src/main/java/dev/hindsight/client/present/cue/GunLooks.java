package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.combat.Shooting;
import dev.hindsight.game.hero.Summon;
import dev.hindsight.game.kit.Effect;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** How a gun sounds and what its tracer looks like, whether or not its shooter is in sight. */
final class GunLooks {
    static final int TRACER = 0xffd27a;
    static final double BULLET_RADIUS = 0.09;

    private static final int HEAVY_DAMAGE = 40;

    private GunLooks() {}

    static @Nullable Sound soundOf(Effect effect) {
        return effect instanceof Shooting shooting ? soundOf(shooting.gun(), effect instanceof Summon) : null;
    }

    static Sound soundOf(Hitscan gun, boolean bySummon) {
        if (gun.isBeam()) {
            return gun.damage() < 0 ? Sound.MEND : Sound.FROST;
        }
        return bySummon ? Sound.SENTRY : gun.rays() > 1 ? Sound.PELLETS : isHeavy(gun) ? Sound.LONGSHOT : Sound.RIFLE;
    }

    static boolean isHeavy(Hitscan gun) {
        return gun.rays() * gun.damage() >= HEAVY_DAMAGE;
    }

    static int beamColour(Hitscan gun) {
        return gun.damage() < 0 ? Colours.HEALING : gun.chill() > 0 ? 0x6fd8ff : Colours.AMBER;
    }

    static void startTracer(World show, Hitscan gun, Vector3d from, double toX, double toY, double toZ) {
        Effects.start(
                        show,
                        gun.rays() == 1 && isHeavy(gun) ? Visual.TRAIL : Visual.TRACER,
                        from.x,
                        from.y,
                        from.z,
                        gun.rays() > 1 ? 0.03 : 0.05,
                        gun.isBeam() ? beamColour(gun) : TRACER)
                .toward
                .set(toX, toY, toZ)
                .sub(from);
    }
}
