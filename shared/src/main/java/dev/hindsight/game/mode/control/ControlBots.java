package dev.hindsight.game.mode.control;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeBots;
import dev.hindsight.level.ControlPoint;
import org.jspecify.annotations.Nullable;

/** Bots take the point together. Once it is theirs they guard it, and step back on when an enemy does. */
final class ControlBots implements ModeBots {
    @Override
    public @Nullable Goal goal(World world, int hero, Dice dice) {
        Point point = world.find(Control.ENTITY, Point.TYPE);
        Pose centre = world.find(Control.ENTITY, Pose.TYPE);
        ControlPoint place = Stages.level(world).controlPoint();
        if (point == null || centre == null || place == null) {
            return null;
        }
        boolean needed = point.owner != Teams.sideOf(world, hero) || point.heroesOn[Matches.opposite(point.owner)] > 0;
        return new Goal(centre, needed ? 0.8 * place.radiusMetres() : GUARD_METRES, needed);
    }

    /** Both sides are behind their gates. */
    @Override
    public boolean waitsForPlay(int side) {
        return true;
    }
}
