package dev.hindsight.game.mode.payload;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.ModeHud;
import dev.hindsight.level.CartPath;
import dev.hindsight.level.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows the cart, and how far it has come. */
final class PayloadHud implements ModeHud {
    @Override
    public String task(Match match, int side) {
        if (match.phase == Match.Phase.SETUP) {
            return side == Team.DEFENDERS ? "Set up your defence" : "Gates open in";
        }
        return side == Team.NONE ? "Payload" : startCall(side);
    }

    @Override
    public String startCall(int side) {
        return side == Team.ATTACKERS ? "Push the cart" : "Stop the cart";
    }

    @Override
    public @Nullable Objective objective(World world) {
        int entity = world.first(Cart.TYPE);
        Cart cart = world.find(entity, Cart.TYPE);
        if (cart == null) {
            return null;
        }
        String state =
                cart.attackersNear == 0 ? "" : cart.defendersNear > 0 ? "Contested" : "Moving ×" + cart.attackersNear;
        return new Objective(entity, Cart.REACH_METRES, Team.ATTACKERS, Carts.progress(world), state);
    }

    @Override
    public List<Double> checkpoints(Level level) {
        CartPath path = Objects.requireNonNull(level.cartPath());
        List<Double> shares = new ArrayList<>();
        path.checkpoints().forEach(metres -> shares.add(metres / path.length()));
        return shares;
    }
}
