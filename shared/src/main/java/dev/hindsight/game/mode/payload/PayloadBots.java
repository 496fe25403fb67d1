package dev.hindsight.game.mode.payload;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.ModeBots;
import org.jspecify.annotations.Nullable;

/** Attackers keep two bots on the cart. Defenders guard it, and step in when it moves. */
final class PayloadBots implements ModeBots {
    @Override
    public @Nullable Goal goal(World world, int hero, Dice dice) {
        int entity = world.first(Cart.TYPE);
        if (entity == Ids.NONE) {
            return null;
        }
        Cart cart = world.get(entity, Cart.TYPE);
        Pose place = world.get(entity, Pose.TYPE);
        boolean attacker = Teams.sideOf(world, hero) == Team.ATTACKERS;
        boolean needed = attacker
                ? cart.attackersNear < 2 || Poses.distance(world.get(hero, Pose.TYPE), place) < Cart.REACH_METRES
                : cart.attackersNear > 0 && dice.chance(0.6);
        return new Goal(place, attacker || needed ? Cart.REACH_METRES - 0.8 : GUARD_METRES, needed);
    }

    /** Attackers are behind their gates. */
    @Override
    public boolean waitsForPlay(int side) {
        return side == Team.ATTACKERS;
    }
}
