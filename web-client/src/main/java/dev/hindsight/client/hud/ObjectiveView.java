package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeHud;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The top of the screen: what to do, how long is left, and how the objective stands. */
final class ObjectiveView {
    private final HTMLElement root;
    private final HTMLElement track;
    private List<Double> marked = List.of();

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
        ModeHud hud = Matches.mode(world).hud();
        Dom.setText(root, ".task", task(hud, match, throughEyes || ownSeat != Ids.NONE ? side : Team.NONE));
        boolean timed = match.phaseEndTick != Match.OPEN_ENDED && match.phase != Match.Phase.OVERTIME;
        Dom.setText(root, ".clock", timed ? Marks.clock(Marks.secondsOf(match.phaseEndTick - world.tick())) : "");
        Dom.setText(root, ".standing", hud.standing(world, ownSeat));

        ModeHud.Objective objective = hud.objective(world);
        Dom.show(track, objective != null);
        Dom.setText(root, ".objective-state", objective == null ? "" : objective.state());
        if (objective != null) {
            mark(hud.checkpoints(Stages.level(world)));
            double markToBeat = hud.markToBeat(world);
            Dom.setClass(track, "chasing", markToBeat >= 0);
            Dom.setVariable(track, "--mark", markToBeat);
            Marks.side(track, side == objective.side());
            Dom.setClass(track, "neutral", objective.side() == Team.NONE);
            Dom.setVariable(track, "--share", objective.progress());
        }
    }

    private static String task(ModeHud hud, Match match, int side) {
        return switch (match.phase) {
            case WAITING -> "Warm-up, until the host starts";
            case BREAK -> "Sides swap in";
            case INTERMISSION -> "Next round in";
            case OVERTIME -> "Overtime";
            default -> hud.task(match, side);
        };
    }

    private void mark(List<Double> checkpoints) {
        if (!checkpoints.equals(marked)) {
            marked = checkpoints;
            Dom.clearRows(track);
            for (double share : checkpoints) {
                Dom.setVariable(Dom.addRow(track), "--share", share);
            }
        }
    }
}
