package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Cart;
import dev.hindsight.game.match.Carts;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.match.Player;
import dev.hindsight.level.CartPath;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The top of the screen: what to do, how long is left, and how far the cart has come. */
final class ObjectiveView {
    private final HTMLElement root;
    private final HTMLElement track;
    private @Nullable CartPath markedPath;

    ObjectiveView(HTMLElement hud) {
        root = Dom.find(hud, ".objective");
        track = Dom.find(root, ".track");
    }

    void update(World world, int side, int ownSeat, boolean throughEyes) {
        Match match = world.find(Ids.SINGLETONS, Match.TYPE);
        Dom.show(root, match != null && match.phase != Match.Phase.RESULT);
        if (match == null) {
            return;
        }
        Dom.setText(root, ".task", task(match, throughEyes || ownSeat != Ids.NONE ? side : Team.NONE));
        boolean timed = match.phaseEndTick != Match.OPEN_ENDED && match.phase != Match.Phase.OVERTIME;
        Dom.setText(root, ".clock", timed ? Marks.clock(Marks.secondsOf(match.phaseEndTick - world.tick())) : "");
        Dom.setText(root, ".standing", match.mode == Mode.DEATHMATCH ? standing(world, ownSeat) : "");

        Cart cart = world.find(world.first(Cart.TYPE), Cart.TYPE);
        CartPath path = Stages.level(world).cartPath();
        Dom.show(track, cart != null);
        Dom.setText(root, ".cart-state", cart == null || match.phase == Match.Phase.SETUP ? "" : cartState(cart));
        if (cart != null && path != null) {
            markCheckpoints(path);
            Marks.side(track, side == Team.ATTACKERS);
            Dom.setVariable(track, "--share", Carts.progress(world));
        }
    }

    private static String task(Match match, int side) {
        if (match.phase == Match.Phase.WAITING) {
            return "Waiting for the host to start";
        } else if (match.phase == Match.Phase.OVERTIME) {
            return "Overtime";
        } else if (match.mode == Mode.DEATHMATCH) {
            return "First to " + Match.SCORE_LIMIT;
        } else if (match.phase == Match.Phase.SETUP) {
            return side == Team.DEFENDERS ? "Set up your defence" : "Gates open in";
        }
        return side == Team.ATTACKERS ? "Push the cart" : side == Team.DEFENDERS ? "Stop the cart" : "Payload";
    }

    private static String standing(World world, int ownSeat) {
        int best = 0;
        for (int hero = world.first(Player.TYPE); hero != Ids.NONE; hero = world.next(Player.TYPE, hero)) {
            best = Math.max(best, world.get(hero, Player.TYPE).kills);
        }
        Player own = ownSeat == Ids.NONE ? null : world.find(Ids.avatar(ownSeat), Player.TYPE);
        return (own == null ? "" : "You " + own.kills + " · ") + "Best " + best;
    }

    private static String cartState(Cart cart) {
        return cart.attackersNear == 0 ? "" : cart.defendersNear > 0 ? "Contested" : "Moving ×" + cart.attackersNear;
    }

    private void markCheckpoints(CartPath path) {
        if (path != markedPath) {
            markedPath = path;
            Dom.clearRows(track);
            for (double metres : path.checkpoints()) {
                Dom.setVariable(Dom.addRow(track), "--share", metres / path.length());
            }
        }
    }
}
