package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.client.present.contact.Contacts;
import dev.hindsight.client.present.contact.Surfaces;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.combat.Shooting;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kit;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Plays a hitscan shot: the bang, the flash and the tracer at its start, and a contact at its end. */
public final class ShotCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Shot.TYPE, ShotCueSystem::play);

    private static final double BEAM_SECONDS = 0.17;

    /** The target has run on since the moment that the shooter saw. */
    private static final double TARGET_REACH_METRES = 3;

    private ShotCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Shot shot) {
        Figure shooter = show.find(Ids.avatar(cue.seat) + (shot.bySummon ? Spawned.SUMMON : 0), Figure.TYPE);
        if (shooter == null || ability == null || !(ability.effect instanceof Shooting shooting)) {
            return;
        }
        Hitscan gun = shooting.gun();
        if (cue.start && gun.isBeam()) {
            holdBeam(show, shooter, gun, shot, heroHit(context.seen, cue, shot));
        } else if (cue.start) {
            fire(show, shooter, gun, shot);
        }
        if (cue.impact && shot.surface != Shot.Surface.NOTHING && gun.damage() > 0) {
            strike(show, context, shooter, gun, shot, heroHit(context.seen, cue, shot));
        }
    }

    /** A shot's target is not sent, so it is taken to be the hero nearest to its end. */
    private static int heroHit(World seen, Cue cue, Shot shot) {
        int nearest = Ids.NONE;
        double reach = isOnHero(shot) ? TARGET_REACH_METRES : 0;
        for (int hero = seen.first(Kit.TYPE); hero != Ids.NONE; hero = seen.next(Kit.TYPE, hero)) {
            if (Ids.seatOf(hero) != cue.seat && Poses.isTangible(seen, hero)) {
                Pose pose = seen.get(hero, Pose.TYPE);
                double distance = Numbers.length(pose.x - shot.endX, pose.y + 1 - shot.endY, pose.z - shot.endZ);
                if (distance < reach) {
                    reach = distance;
                    nearest = hero;
                }
            }
        }
        return nearest;
    }

    private static boolean isOnHero(Shot shot) {
        return shot.surface == Shot.Surface.BODY || shot.surface == Shot.Surface.HEAD;
    }

    private static void holdBeam(World show, Figure shooter, Hitscan gun, Shot shot, int target) {
        boolean heals = gun.damage() < 0;
        shooter.beamSeconds = BEAM_SECONDS;
        shooter.beamMetres = shooter.muzzle.distance(shot.endX, shot.endY, shot.endZ);
        shooter.beamTarget = heals ? target : Ids.NONE;
        shooter.flashColour = GunLooks.beamColour(gun);
        shooter.stance.recoil = 0.15;
        Effects.sound(show, GunLooks.soundOf(gun, shot.bySummon), shooter.muzzle);
    }

    private static void fire(World show, Figure shooter, Hitscan gun, Shot shot) {
        Vector3d muzzle = shooter.muzzle;
        GunLooks.startTracer(show, gun, muzzle, shot.endX, shot.endY, shot.endZ);
        // The pellets of one blast share a bang.
        if (shooter.flashSeconds < Figure.FLASH_SECONDS) {
            shooter.flashSeconds = Figure.FLASH_SECONDS;
            shooter.flashColour = Colours.AMBER;
            shooter.stance.recoil = GunLooks.isHeavy(gun) ? 2 : 0.7;
            Effects.sound(show, GunLooks.soundOf(gun, shot.bySummon), muzzle);
        }
    }

    private static void strike(World show, FrameContext context, Figure shooter, Hitscan gun, Shot shot, int target) {
        if (gun.isBeam()) {
            Effects.start(show, Visual.SNOW, shot.endX, shot.endY, shot.endZ, 0.6, shooter.flashColour);
            return;
        }
        if (target != Ids.NONE && target == context.viewpoint.eyesOf) {
            return;
        }
        boolean onHero = isOnHero(shot);
        Contact contact = new Contact(
                Contact.Rank.BULLET,
                shot.endX,
                shot.endY,
                shot.endZ,
                onHero ? 1.5 * GunLooks.BULLET_RADIUS : GunLooks.BULLET_RADIUS,
                onHero ? Colours.FIRE : GunLooks.TRACER);
        if (shot.surface == Shot.Surface.LEVEL) {
            Surfaces.settle(context, contact, 0.08);
        }
        show.single(Contacts.TYPE).pending.add(contact);
    }
}
