package dev.hindsight.game.mode.payload;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.movement.Routes;
import dev.hindsight.level.CartPath;

/** Reads how far the cart has come. */
public final class Carts {
    private Carts() {}

    /** From 0 to 1; 0 without a cart. */
    public static double progress(World world) {
        Solid solid = world.find(world.first(Cart.TYPE), Solid.TYPE);
        CartPath path = Stages.level(world).cartPath();
        return solid == null || path == null
                ? 0
                : Numbers.clamp(Routes.metresAlong(solid, world.tick()) / path.length(), 0, 1);
    }

    /** 0 without a cart. */
    public static int checkpointsPassed(World world) {
        Cart cart = world.find(world.first(Cart.TYPE), Cart.TYPE);
        return cart == null ? 0 : cart.checkpointsPassed;
    }

    /** Whether a hero is alive, and near enough to push or contest the cart. */
    static boolean isNear(World world, int hero, Pose cart) {
        return Statuses.isAlive(world, hero) && Poses.distance(world.get(hero, Pose.TYPE), cart) <= Cart.REACH_METRES;
    }

    /** A share of the track, in the unit in which two legs are compared. */
    static int centimetres(World world, double progress) {
        CartPath path = Stages.level(world).cartPath();
        return path == null ? 0 : Numbers.round(progress * path.length() * 100);
    }

    /** Whether the first leg's cart arrived, so that only a faster time can beat it. */
    static boolean markIsWholeTrack(World world, Cart cart) {
        return cart.markCentimetres >= centimetres(world, 1);
    }
}
