package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Systems.eachNew;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Kits;

/** Queues the damage of this tick's shots. */
public final class ShotDamageSystem {
    public static final GameSystem SYSTEM = eachNew(Shot.TYPE, Event.TYPE, ShotDamageSystem::update);

    private ShotDamageSystem() {}

    private static void update(World world, int entity, Shot shot, Event event) {
        if (shot.target == Ids.NONE || !(Kits.effect(world, event.ability) instanceof Shooting shooting)) {
            return;
        }
        Hitscan gun = shooting.gun();
        boolean head = shot.surface == Shot.Surface.HEAD && gun.headDamage() != gun.damage();
        int damage = (head ? gun.headDamage() : gun.damage()) * shot.damagePercent / 100;
        HealthChange change = HealthChanges.damage(world, shot.target, damage);
        change.seat = Ids.seatOf(entity);
        change.ability = event.ability;
        change.seenTick = shot.seenTick;
        change.head = head;
        change.bySummon = shot.bySummon;
        change.chill = gun.chill();
    }
}
