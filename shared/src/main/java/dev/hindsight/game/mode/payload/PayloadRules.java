package dev.hindsight.game.mode.payload;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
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

/** Attackers win when the cart arrives, and defenders when time is up with no attacker at the cart. */
final class PayloadRules implements ModeRules {
    private static final int CART = LevelEntities.FIRST_OF_MODE;
    /** Overtime ends this long after the last attacker leaves the cart. */
    private static final int OVERTIME_TICKS = seconds(3);

    @Override
    public @Nullable String missingFrom(Level level) {
        return level.cartPath() == null ? "payload path" : null;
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
    public boolean swapsSidesEachRound() {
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
        world.add(CART, Cart.TYPE);
    }

    @Override
    public int stage(World world) {
        return Carts.checkpointsPassed(world);
    }

    @Override
    public void judge(World world, Match match, boolean timeIsUp) {
        if (Carts.progress(world) >= 1) {
            Matches.finish(world, match, Team.ATTACKERS);
        } else if (world.get(CART, Cart.TYPE).attackersNear > 0 && (timeIsUp || match.phase == Match.Phase.OVERTIME)) {
            Matches.enter(world, match, Match.Phase.OVERTIME, OVERTIME_TICKS);
        } else if (timeIsUp) {
            Matches.finish(world, match, Team.DEFENDERS);
        }
    }
}
