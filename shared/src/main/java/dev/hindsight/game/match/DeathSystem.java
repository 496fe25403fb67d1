package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Events;
import dev.hindsight.game.combat.Fatality;
import dev.hindsight.game.event.Death;

/** Scores a hero's death, emits its event and starts the respawn timer. */
public final class DeathSystem {
    public static final GameSystem SYSTEM = each(Fatality.TYPE, Player.TYPE, DeathSystem::update);

    private DeathSystem() {}

    private static void update(World world, int hero, Fatality fatality, Player victim) {
        world.remove(hero, Fatality.TYPE);
        int seat = Ids.seatOf(hero);
        victim.deaths++;
        Player killer = fatality.killer == Ids.NONE || fatality.killer == seat
                ? null
                : world.find(Ids.avatar(fatality.killer), Player.TYPE);
        if (killer != null) {
            killer.kills++;
        }
        Death death = world.add(Events.emitUnpredicted(world, seat, fatality.ability), Death.TYPE);
        death.killer = fatality.killer;
        death.head = fatality.head;
        death.bySummon = fatality.bySummon;

        Players.retire(world, hero, world.tick() + Players.shortestWait(world), world.tick() + Player.RESPAWN_TICKS);
    }
}
