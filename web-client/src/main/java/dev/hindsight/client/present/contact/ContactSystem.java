package dev.hindsight.client.present.contact;

import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;

/**
 * Turns the frame's contacts into effects, all at once. Only here is it known what else struck nearby, so only here can
 * contacts be ranked, merged and held to a budget.
 */
public final class ContactSystem {
    public static final GameSystem SYSTEM = Systems.each(Contacts.TYPE, FrameContext.TYPE, ContactSystem::update);

    public static final int BUDGET = 16;

    /** Beyond this many times its rank's full distance, a contact shows nothing. */
    private static final double CHEAP_RANGE = 2.5;

    private ContactSystem() {}

    private static void update(World show, int entity, Contacts contacts, FrameContext context) {
        List<Contact> all = contacts.resolved;
        all.clear();
        all.addAll(contacts.pending);
        contacts.pending.clear();
        for (Contact contact : all) {
            contact.distance = context.list.camera.eye.distance(contact.position);
        }
        // Highest and nearest first, so that each contact need only look at those before it.
        all.sort((a, b) -> a.rank != b.rank ? b.rank.compareTo(a.rank) : Double.compare(a.distance, b.distance));
        List<Contact> kept = new ArrayList<>();
        for (Contact contact : all) {
            contact.fate = contacts.rulesApply ? judge(contact, kept) : Contact.Fate.FULL;
            if (contact.fate == Contact.Fate.FULL || contact.fate == Contact.Fate.CHEAP) {
                kept.add(contact);
            }
        }
        for (Contact contact : kept) {
            play(show, contact);
            if (contact.fate == Contact.Fate.FULL && contact.normal.lengthSquared() > 0) {
                mark(show, contact, contacts.rulesApply);
            }
        }
    }

    private static Contact.Fate judge(Contact contact, List<Contact> kept) {
        if (contact.distance > contact.rank.fullMetres * CHEAP_RANGE) {
            return Contact.Fate.TOO_FAR;
        }
        for (Contact other : kept) {
            double apart = other.position.distance(contact.position);
            if (other.rank != contact.rank && apart < other.radius + contact.radius) {
                return Contact.Fate.REPLACED;
            }
            if (other.rank == contact.rank && apart < other.radius) {
                other.weight++;
                return Contact.Fate.MERGED;
            }
        }
        if (kept.size() >= BUDGET) {
            return Contact.Fate.OVER_BUDGET;
        }
        return contact.distance > contact.rank.fullMetres ? Contact.Fate.CHEAP : Contact.Fate.FULL;
    }

    private static void play(World show, Contact contact) {
        Visual full = switch (contact.rank) {
            case BULLET -> Visual.SPARKS;
            case SCORCH -> Visual.SHARDS;
            case EXPLOSION -> Visual.FIREBALL;
        };
        Vector3d at = contact.position;
        double size = contact.radius * Math.min(1.6, 0.85 + 0.15 * contact.weight);
        Effects.start(
                        show,
                        contact.fate == Contact.Fate.FULL ? full : Visual.GLINT,
                        at.x,
                        at.y,
                        at.z,
                        size,
                        contact.colour)
                .toward
                .set(contact.normal);
        Sound sound = switch (contact.rank) {
            case BULLET -> Sound.IMPACT;
            case SCORCH -> Sound.SHATTER;
            case EXPLOSION -> Sound.EXPLOSION;
        };
        Effects.sound(show, sound, at);
    }

    /** A new mark replaces the lower marks under it, and those of its own rank that it would hide. */
    private static void mark(World show, Contact contact, boolean rulesApply) {
        double radius = contact.rank == Contact.Rank.EXPLOSION ? contact.radius * 0.7 : contact.radius;
        for (int old = show.first(Mark.TYPE); rulesApply && old != Ids.NONE; old = show.next(Mark.TYPE, old)) {
            Mark mark = show.get(old, Mark.TYPE);
            double apart = mark.position.distance(contact.position);
            int order = contact.rank.compareTo(mark.rank);
            if (order < 0 && apart < mark.radius) {
                return;
            }
            if (order > 0 ? apart < radius + mark.radius : order == 0 && apart < radius) {
                show.remove(old, Mark.TYPE);
                show.destroy(old);
            }
        }
        Mark mark = Effects.create(show, Mark.TYPE);
        mark.rank = contact.rank;
        mark.position.set(contact.position);
        mark.normal.set(contact.normal);
        mark.radius = radius;
        mark.colour = contact.rank == Contact.Rank.SCORCH ? contact.colour : 0x14121a;
    }
}
