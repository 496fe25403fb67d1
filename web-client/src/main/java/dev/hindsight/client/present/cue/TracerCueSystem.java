package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.client.present.contact.Contacts;
import dev.hindsight.client.present.contact.Surfaces;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.combat.Shooting;
import dev.hindsight.game.event.Tracer;
import dev.hindsight.game.kit.Ability;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Draws the part of a hidden shooter's shot that passes through sight. */
public final class TracerCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Tracer.TYPE, TracerCueSystem::play);

    private TracerCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Tracer tracer) {
        if (ability == null || !(ability.effect instanceof Shooting shooting)) {
            return;
        }
        GunLooks.startTracer(
                show,
                shooting.gun(),
                new Vector3d(tracer.fromX, tracer.fromY, tracer.fromZ),
                tracer.toX,
                tracer.toY,
                tracer.toZ);
        if (tracer.strikes && !shooting.gun().isBeam()) {
            Contact contact = new Contact(
                    Contact.Rank.BULLET, tracer.toX, tracer.toY, tracer.toZ, GunLooks.BULLET_RADIUS, GunLooks.TRACER);
            Surfaces.settle(context, contact, 0.08);
            show.single(Contacts.TYPE).pending.add(contact);
        }
    }
}
