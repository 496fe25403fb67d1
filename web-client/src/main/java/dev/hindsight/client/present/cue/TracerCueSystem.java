package dev.hindsight.client.present.cue;

import dev.hindsight.game.kit.Ability;
import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.client.present.contact.Contacts;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.engine.ecs.GameSystem;
import org.jspecify.annotations.Nullable;
import dev.hindsight.game.combat.Shooting;
import dev.hindsight.client.present.contact.Surfaces;
import dev.hindsight.game.event.Tracer;
import org.joml.Vector3d;
import dev.hindsight.engine.ecs.World;

/** Draws the part of a hidden shooter's shot that passes through sight. */
public final class TracerCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Tracer.TYPE, TracerCueSystem::play);

    private TracerCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Tracer tracer) {
        if (ability == null || !(ability.effect instanceof Shooting shooting)) { return; }
        GunLooks.startTracer(show, shooting.gun(), new Vector3d(tracer.fromX, tracer.fromY, tracer.fromZ), tracer.toX, tracer.toY, tracer.toZ);
        if (tracer.strikes && !shooting.gun().isBeam()) {
            Contact contact = new Contact(Contact.Rank.BULLET, tracer.toX, tracer.toY, tracer.toZ, GunLooks.BULLET_RADIUS, GunLooks.TRACER);
            Surfaces.settle(context, contact, 0.08);
            show.single(Contacts.TYPE).pending.add(contact);
        }
    }
}
