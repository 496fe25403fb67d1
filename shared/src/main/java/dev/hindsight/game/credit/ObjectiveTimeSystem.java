package dev.hindsight.game.credit;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Player;

/** Counts the time that each player spends at the mode's objective. */
public final class ObjectiveTimeSystem {
    public static final GameSystem SYSTEM = each(Player.TYPE, ObjectiveTimeSystem::update);

    private ObjectiveTimeSystem() {}

    private static void update(World world, int hero, Player player) {
        if (world.single(Match.TYPE).phase.isLive()
                && Matches.mode(world).rules().isAtObjective(world, hero)
                && ++player.objectiveTicks >= seconds(1)) {
            player.objectiveTicks = 0;
            player.objectiveSeconds++;
        }
    }
}
