package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.event.Miss;
import java.util.List;

/**
 * Applies the queued damage and healing. It is the one place where health changes. A hero who has already escaped on
 * the server, as by a blink, takes no damage from a lag-compensated shot.
 */
public final class HealthSystem {
    public static final GameSystem SYSTEM = HealthSystem::update;

    private HealthSystem() {}

    private static void update(World world) {
        HealthQueue queue = world.single(HealthQueue.TYPE);
        for (int index = 0; index < queue.count; index++) {
            HealthChange change = queue.changes.get(index);
            Health health = world.find(change.target, Health.TYPE);
            if (health == null) {
                continue;
            }
            if (change.damage >= 0 && (health.points == 0 || hasEscaped(world, change))) {
                reportMiss(world, change, health);
            } else if (change.damage < 0 && health.points > 0) {
                heal(world, change, health);
            } else if (change.damage >= 0) {
                report(world, change, change.damage);
                if (!queue.truce) {
                    hurt(world, change, health);
                }
            }
        }
        List<HealthChange> spare = queue.resolved;
        queue.resolved = queue.changes;
        queue.resolvedCount = queue.count;
        queue.resolvedTick = world.tick();
        queue.changes = spare;
        queue.count = 0;
    }

    private static boolean hasEscaped(World world, HealthChange change) {
        Status status = world.find(change.target, Status.TYPE);
        if (status == null) {
            // Its id may have been reused since the attacker looked.
            return change.seenTick < world.get(change.target, Pose.TYPE).epochTick;
        }
        return status.dead
                || change.seenTick < status.escapeTick
                || change.seenTick < status.shelteredUntil
                || (change.seat != Ids.NONE && world.tick() < status.protectedUntil);
    }

    /** One for each attacker and tick is enough, however many pellets there were. */
    private static void reportMiss(World world, HealthChange change, Health health) {
        Status status = world.find(change.target, Status.TYPE);
        if (status == null
                || change.seat == Ids.NONE
                || change.bySummon
                || change.seat == Ids.seatOf(change.target)
                || Events.roomFor(world, change.seat) <= 1) {
            return;
        }
        for (int id = world.next(Miss.TYPE, Ids.avatar(change.seat));
                Ids.seatOf(id) == change.seat;
                id = world.next(Miss.TYPE, id)) {
            if (world.get(id, Event.TYPE).tick == world.tick()) {
                return;
            }
        }
        Miss miss = world.add(Events.emitUnpredicted(world, change.seat, change.ability), Miss.TYPE);
        miss.target = change.target;
        miss.reason = reasonOfMiss(world, change, health, status);
    }

    private static Miss.Reason reasonOfMiss(World world, HealthChange change, Health health, Status status) {
        if (health.points == 0 || status.dead || change.seenTick < status.spawnTick) {
            return Miss.Reason.DEAD;
        } else if (world.tick() < status.protectedUntil) {
            return Miss.Reason.PROTECTED;
        }
        return change.seenTick < status.shelteredUntil ? Miss.Reason.SHELTERED : Miss.Reason.BLINKED;
    }

    private static void heal(World world, HealthChange change, Health health) {
        int healed = Math.min(-change.damage, health.maxPoints - health.points);
        health.points += healed;
        change.pointsLost = -healed;
        report(world, change, -healed);
    }

    private static void hurt(World world, HealthChange change, Health health) {
        change.pointsLost = Math.min(change.damage, health.points);
        health.points -= change.pointsLost;
        health.lastHurtTick = world.tick();
        change.landed = true;
        if (health.points == 0) {
            Fatality fatality = world.add(change.target, Fatality.TYPE);
            fatality.killer = change.seat;
            fatality.ability = change.ability;
            fatality.head = change.head;
            fatality.bySummon = change.bySummon;
        }
    }

    private static void report(World world, HealthChange change, int damage) {
        int seat = change.seat != Ids.NONE ? change.seat : Ids.seatOf(change.target);
        boolean worthTelling = damage > 0 || (damage < 0 && change.seat != Ids.NONE);
        // In a blast that hits a crowd, the last hit markers give way to the event of a death.
        if (worthTelling && seat != Ids.NONE && Events.roomFor(world, seat) > 1) {
            Hit hit = world.add(Events.emitUnpredicted(world, seat, change.ability), Hit.TYPE);
            hit.target = change.target;
            hit.damage = damage;
            hit.head = change.head;
        }
    }
}
