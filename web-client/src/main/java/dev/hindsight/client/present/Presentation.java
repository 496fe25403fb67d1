package dev.hindsight.client.present;

import dev.hindsight.client.present.contact.ContactSystem;
import dev.hindsight.client.present.contact.Contacts;
import dev.hindsight.client.present.contact.MarkSystem;
import dev.hindsight.client.present.cue.AnnouncerSystem;
import dev.hindsight.client.present.cue.BlastCueSystem;
import dev.hindsight.client.present.cue.DeathCueSystem;
import dev.hindsight.client.present.cue.HitCueSystem;
import dev.hindsight.client.present.cue.NoiseCueSystem;
import dev.hindsight.client.present.cue.ShotCueSystem;
import dev.hindsight.client.present.cue.TracerCueSystem;
import dev.hindsight.client.present.cue.UseCueSystem;
import dev.hindsight.client.present.effect.EffectSystem;
import dev.hindsight.client.present.effect.RemainsSystem;
import dev.hindsight.client.present.figure.AreaFigureSystem;
import dev.hindsight.client.present.figure.AuraSystem;
import dev.hindsight.client.present.figure.FootstepSystem;
import dev.hindsight.client.present.figure.FrostSystem;
import dev.hindsight.client.present.figure.GearSystem;
import dev.hindsight.client.present.figure.HeroSystem;
import dev.hindsight.client.present.figure.MuzzleSystem;
import dev.hindsight.client.present.figure.ProjectileSystem;
import dev.hindsight.client.present.figure.PropSystem;
import dev.hindsight.client.present.figure.ReloadSystem;
import dev.hindsight.client.present.figure.TrackingSystem;
import dev.hindsight.client.present.figure.VanishSystem;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.SoundQueue;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.present.view.CameraSystem;
import dev.hindsight.client.present.view.HandsSystem;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.sound.Playing;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Shows any drawn world from any viewpoint: live play, a kill cam, a replay, or one panel of the lab. */
public final class Presentation {
    /** One drawn frame, top to bottom. */
    private static final Schedule FRAME = Schedule.ofSystems(
            CameraSystem.SYSTEM,
            TrackingSystem.SYSTEM,
            VanishSystem.SYSTEM,
            FootstepSystem.SYSTEM,
            ReloadSystem.SYSTEM,
            HeroSystem.SYSTEM,
            HandsSystem.SYSTEM,
            FrostSystem.SYSTEM,
            AuraSystem.SYSTEM,
            GearSystem.SYSTEM,
            AreaFigureSystem.SYSTEM,
            PropSystem.SYSTEM,
            ProjectileSystem.SYSTEM,
            ShotCueSystem.SYSTEM, // after those that draw weapons, since a tracer starts at the muzzle
            TracerCueSystem.SYSTEM,
            NoiseCueSystem.SYSTEM,
            BlastCueSystem.SYSTEM,
            UseCueSystem.SYSTEM,
            HitCueSystem.SYSTEM,
            DeathCueSystem.SYSTEM,
            AnnouncerSystem.SYSTEM,
            MuzzleSystem.SYSTEM,
            ContactSystem.SYSTEM,
            MarkSystem.SYSTEM,
            EffectSystem.SYSTEM,
            RemainsSystem.SYSTEM);

    public final Viewpoint viewpoint = new Viewpoint();
    public final DrawList list = new DrawList();

    private World show = newShow();
    private @Nullable World lastSeen;

    /** Fills the draw list from a drawn world, some seconds after the last frame. Set the viewpoint first. */
    public void present(World seen, double seconds) {
        if (seen != lastSeen) {

            lastSeen = seen;
            reset();
        }
        FrameContext context = show.single(FrameContext.TYPE);
        context.seen = seen;
        context.seconds = seconds;
        list.clear();
        list.seconds += seconds;
        sounds().clear();
        feedback().deaths.clear();
        FRAME.run(show);
    }

    /** Forgets all effects, as after a seek in a replay. */
    public void reset() {
        show = newShow();
    }

    /** What started on the last frame. */
    public List<Playing> sounds() {
        return show.single(SoundQueue.TYPE).starting;
    }

    public Feedback feedback() {
        return show.single(Feedback.TYPE);
    }

    /** Add to it before a frame for an impact that no event caused; read from it what became of the last frame's. */
    public Contacts contacts() {
        return show.single(Contacts.TYPE);
    }

    /** How many marks lie on surfaces. */
    public int marks() {
        return MarkSystem.count(show);
    }

    private World newShow() {
        World world = new World(Schema.EMPTY, Effects.CAPACITY);
        FrameContext context = world.single(FrameContext.TYPE);
        context.viewpoint = viewpoint;
        context.list = list;
        return world;
    }
}
