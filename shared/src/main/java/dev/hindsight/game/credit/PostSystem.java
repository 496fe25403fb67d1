package dev.hindsight.game.credit;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Posted;

/** Tells everybody each player's figures: seldom during play, so that they give no hidden hero away. */
public final class PostSystem {
    public static final GameSystem SYSTEM = each(Player.TYPE, PostSystem::update);

    public static final int EVERY_TICKS = seconds(8);

    private PostSystem() {}

    private static void update(World world, int hero, Player player) {
        // Seats take turns, which keeps any one snapshot small.
        boolean due = (world.tick() + Ids.seatOf(hero)) % EVERY_TICKS == 0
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
}
