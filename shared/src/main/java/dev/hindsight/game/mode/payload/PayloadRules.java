package dev.hindsight.game.mode.payload;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.LevelEntities;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeRules;
import dev.hindsight.level.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Each team attacks for one leg, until the cart arrives or time is up with no attacker at it. The first leg sets a mark.
 * The second team wins by pushing the cart further, or as far in less time. Otherwise the mark stands.
 */
final class PayloadRules implements ModeRules {
    private static final int CART = LevelEntities.FIRST_OF_MODE;
    /** Overtime ends this long after the last attacker leaves the cart. */
    private static final int OVERTIME_TICKS = seconds(3);

    @Override
    public @Nullable String missingFrom(Level level) {
        return level.cartPath() == null ? "payload path" : null;
    }

    @Override
    public boolean needsItsOwnMap() {
        return true;
    }

    @Override
    public List<ComponentType<?>> components() {
        return List.of(Cart.TYPE);
    }

    @Override
    public List<GameSystem> systems() {
        return List.of(CartSystem.SYSTEM);
    }

    @Override
    public boolean hasSides() {
        return true;
    }

    @Override
    public int setupTicks() {
        return seconds(15);
    }

    @Override
    public int playTicks() {
        return seconds(180);
    }

    @Override
    public void beginRound(World world) {
        LevelEntities.addSolid(world, CART, Solid.Route.TRACK, Cart.SIZE, Shape.NO_MODEL);
        Cart last = world.single(Match.TYPE).leg == 2 ? world.get(CART, Cart.TYPE) : new Cart();
        int markCentimetres = last.markCentimetres;
        int markTicks = last.markTicks;
        Cart cart = world.add(CART, Cart.TYPE);
        cart.markCentimetres = markCentimetres;
        cart.markTicks = markTicks;
    }

    @Override
    public int stage(World world) {
        return Carts.checkpointsPassed(world);
    }

    @Override
    public boolean isAtObjective(World world, int hero) {
        Pose cart = world.find(CART, Pose.TYPE);
        return cart != null && Carts.isNear(world, hero, cart);
    }

    @Override
    public void judge(World world, Match match, boolean timeIsUp) {
        Cart cart = world.get(CART, Cart.TYPE);
        measure(world, cart);
        boolean againstTheClock = match.leg == 2 && Carts.markIsWholeTrack(world, cart);
        if (match.leg == 2 && beatsMark(cart)) {
            Matches.finish(world, match, Team.ATTACKERS);
        } else if (cart.reachedCentimetres >= Carts.centimetres(world, 1)
                || (againstTheClock && cart.playedTicks >= cart.markTicks)) {
            endLeg(world, match, cart);
        } else if (cart.attackersNear > 0 && (timeIsUp || match.phase == Match.Phase.OVERTIME)) {
            Matches.enter(world, match, Match.Phase.OVERTIME, OVERTIME_TICKS);
        } else if (timeIsUp) {
            endLeg(world, match, cart);
        } else if (againstTheClock) {
            // The clock must not promise more time than the mark leaves.
            match.phaseEndTick = Math.min(match.phaseEndTick, world.tick() + cart.markTicks - cart.playedTicks);
        }
    }

    private static void measure(World world, Cart cart) {
        cart.playedTicks++;
        int centimetres = Carts.centimetres(world, Carts.progress(world));
        if (centimetres > cart.reachedCentimetres) {
            cart.reachedCentimetres = centimetres;
            cart.reachedTicks = cart.playedTicks;
        }
    }

    private static boolean beatsMark(Cart cart) {
        return cart.reachedCentimetres > cart.markCentimetres
                || (cart.reachedCentimetres == cart.markCentimetres && cart.reachedTicks < cart.markTicks);
    }

    private static void endLeg(World world, Match match, Cart cart) {
        if (match.leg == 2) {
            Matches.finish(world, match, Team.DEFENDERS);
        } else {
            cart.markCentimetres = cart.reachedCentimetres;
            cart.markTicks = cart.reachedTicks;
            Matches.finishFirstLeg(world, match);
        }
    }
}
