package dev.hindsight.game.mode.payload;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.movement.Routes;
import java.util.List;
import java.util.Objects;

/** Moves the cart while attackers, and no defenders, are near it. Checkpoints buy time. */
public final class CartSystem {
    public static final GameSystem SYSTEM = each(Cart.TYPE, Solid.TYPE, Pose.TYPE, CartSystem::update);

    private static final double SPEED_ALONE = 1;
    private static final double SPEED_PER_HELPER = 0.125;
    private static final int MAX_HELPERS = 2;
    private static final int CHECKPOINT_BONUS_TICKS = seconds(105);

    private CartSystem() {}

    private static void update(World world, int entity, Cart cart, Solid solid, Pose pose) {
        Match match = world.single(Match.TYPE);
        boolean live = match.phase.isLive();
        cart.attackersNear = live ? countNear(world, pose, Team.ATTACKERS) : 0;
        cart.defendersNear = live ? countNear(world, pose, Team.DEFENDERS) : 0;
        boolean pushed = cart.attackersNear > 0 && cart.defendersNear == 0;
        double speed = pushed ? SPEED_ALONE + SPEED_PER_HELPER * Math.min(cart.attackersNear - 1, MAX_HELPERS) : 0;
        double metres = Routes.metresAlong(solid, world.tick());
        // The route changes only with the speed, so riders predict a steady cart exactly.
        if (speed != solid.speed) {
            solid.start = metres;
            solid.startTick = world.tick();
            solid.speed = speed;
        }

        List<Double> checkpoints =
                Objects.requireNonNull(Stages.level(world).cartPath()).checkpoints();
        if (live && cart.checkpointsPassed < checkpoints.size() && metres >= checkpoints.get(cart.checkpointsPassed)) {
            cart.checkpointsPassed++;
            match.phase = Match.Phase.PLAYING;
            match.phaseEndTick += match.phaseEndTick == Match.OPEN_ENDED ? 0 : CHECKPOINT_BONUS_TICKS;
        }
    }

    private static int countNear(World world, Pose cart, int side) {
        int count = 0;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int hero = Ids.avatar(seat);
            if (Teams.sideOf(world, hero) == side && Carts.isNear(world, hero, cart)) {
                count++;
            }
        }
        return count;
    }
}
