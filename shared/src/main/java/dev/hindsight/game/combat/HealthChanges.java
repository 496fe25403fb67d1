package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import java.util.function.BiConsumer;

/** Queues damage and healing. Nothing changes until {@link HealthSystem} runs. */
public final class HealthChanges {
    private HealthChanges() {}

    /** Queues damage by the world. The caller may fill in the rest, such as who did it. */
    public static HealthChange damage(World world, int target, int damage) {
        HealthQueue queue = world.single(HealthQueue.TYPE);
        if (queue.count == queue.changes.size()) {
            queue.changes.add(new HealthChange());
        }
        HealthChange change = queue.changes.get(queue.count++);
        change.target = target;
        change.damage = damage;
        change.seat = Ids.NONE;
        change.ability = Event.NO_ABILITY;
        change.seenTick = world.tick();
        change.head = false;
        change.bySummon = false;
        change.chill = 0;
        change.spell = Spell.NONE;
        change.landed = false;
        change.pointsLost = 0;
        change.push.zero();
        return change;
    }

    public static void heal(World world, int target, int points) {
        damage(world, target, -points);
    }

    /** A system for the side effects of damage that did harm on this tick. It throws if it runs before the damage. */
    public static GameSystem eachLanded(BiConsumer<World, HealthChange> handler) {
        return eachResolved((world, change) -> {
            if (change.landed) {
                handler.accept(world, change);
            }
        });
    }

    /** A system for all of this tick's damage and healing, whatever came of it. */
    public static GameSystem eachResolved(BiConsumer<World, HealthChange> handler) {
        return world -> {
            HealthQueue queue = world.single(HealthQueue.TYPE);
            if (queue.resolvedTick != world.tick()) {
                throw new IllegalStateException(
                        "A system that uses eachLanded or eachResolved must come after HealthSystem.");
            }
            for (int index = 0; index < queue.resolvedCount; index++) {
                handler.accept(world, queue.resolved.get(index));
            }
        };
    }

    /** Gives a new entity its full health. */
    public static Health attach(World world, int entity, int points) {
        Health health = world.add(entity, Health.TYPE);
        health.points = points;
        health.maxPoints = points;
        return health;
    }

    /** Gives another maximum, and the same share of it, rounded down as far as 1. */
    public static Health resize(Health health, int maxPoints) {
        health.points = Math.max(health.points * maxPoints / health.maxPoints, 1);
        health.maxPoints = maxPoints;
        return health;
    }
}
