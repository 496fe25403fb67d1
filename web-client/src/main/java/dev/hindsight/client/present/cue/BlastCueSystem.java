package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.ability.AbilityLooks;
import dev.hindsight.client.present.ability.AreaKind;
import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.client.present.contact.Contacts;
import dev.hindsight.client.present.contact.Surfaces;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Hands;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.area.Area;
import dev.hindsight.game.combat.Exploding;
import dev.hindsight.game.combat.Explosion;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.kit.Ability;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Plays what goes off at a point. The look follows from what the blast does, so a new ability gets one too. */
public final class BlastCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Blast.TYPE, BlastCueSystem::play);

    private BlastCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Blast blast) {
        if (!cue.impact || ability == null) {
            return;
        }
        Explosion explosion = ability.effect instanceof Exploding exploding ? exploding.explosion() : Explosion.NONE;
        Vector3d at = new Vector3d(blast.x, blast.y, blast.z);
        if (ability.effect instanceof Area area && area.pulses() > 1) {
            // Its figure shows it for as long as it lasts.
            return;
        }
        if (explosion.damage() < 0) {
            Effects.start(show, Visual.HEALING, at.x, at.y, at.z, explosion.radius(), Colours.HEALING);
            return;
        }
        if (explosion.radius() == 0) {
            addContact(show, context, new Contact(Contact.Rank.SCORCH, at.x, at.y, at.z, 0.4, Colours.ICE));
            return;
        }
        if (ability.isUltimate()) {
            int colour = ability.effect instanceof Area area ? AreaKind.of(area).colour : Colours.FIRE;
            Effects.start(show, Visual.FIREBALL, at.x, at.y, at.z, explosion.radius() / 3, colour);
            Effects.start(show, Visual.SHOCKWAVE, at.x, at.y - 0.4, at.z, explosion.radius(), colour);
            Effects.sound(show, Sound.EXPLOSION, at);
        } else if (explosion.spell().slowTicks() > 0) {
            Effects.start(show, Visual.SHOCKWAVE, at.x, at.y, at.z, explosion.radius(), Colours.VIOLET);
            Effects.sound(show, Sound.SHOVE, at);
        } else if (AbilityLooks.of(ability).hasFireball()) {
            addContact(
                    show,
                    context,
                    new Contact(Contact.Rank.EXPLOSION, at.x, at.y, at.z, explosion.radius() / 2, Colours.FIRE));
        } else {
            Effects.start(show, Visual.SHOCKWAVE, at.x, at.y - 0.4, at.z, explosion.radius(), Colours.AMBER);
            Effects.sound(show, Sound.SHOVE, at);
        }
        Hands hands = show.single(Hands.TYPE);
        hands.shake = Math.max(hands.shake, 0.018 * explosion.strengthAt(context.list.camera.eye.distance(at) / 2));
    }

    private static void addContact(World show, FrameContext context, Contact contact) {
        Surfaces.settle(context, contact, 0.4);
        show.single(Contacts.TYPE).pending.add(contact);
    }
}
