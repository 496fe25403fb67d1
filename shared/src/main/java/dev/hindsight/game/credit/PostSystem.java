package dev.hindsight.game.credit;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Posted;

/** Tells everybody each player's figures: during play only when somebody dies, so that they give no hidden hero away. */
public final class PostSystem {
    public static final GameSystem SYSTEM = each(Player.TYPE, PostSystem::update);

    private PostSystem() {}

    private static void update(World world, int hero, Player player) {
        boolean due = somebodyHasJustDied(world)
                || !world.single(Match.TYPE).phase.isLive()
                || !world.has(hero, Posted.TYPE)
                || player.shots < world.get(hero, Posted.TYPE).shots;
        if (due) {
            Posted posted = world.getOrAdd(hero, Posted.TYPE);
            posted.assists = player.assists;
            posted.damage = player.damage;
            posted.healing = player.healing;
            posted.shots = player.shots;
            posted.hits = player.hits;
            posted.objectiveSeconds = player.objectiveSeconds;
        }
    }

    private static boolean somebodyHasJustDied(World world) {
        for (int id = world.first(Death.TYPE); id != Ids.NONE; id = world.next(Death.TYPE, id)) {
            if (world.get(id, Event.TYPE).tick == world.tick()) {
                return true;
            }
        }
        return false;
    }
}
