package dev.hindsight.bot;

import dev.hindsight.bot.nav.Steering;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;
import org.joml.Vector3d;

/** Says whether an ability that carries a bot would take it on its way, and not past a turning or over a drop. */
final class Travel {
    private static final double STRAIGHT_METRES = 5;
    private static final double LEAST_PULL_METRES = 8;

    private final int hero;
    private final WalkGraph graph;
    private final Steering steering;
    private final Aim aim;
    private final ShotRay ray = new ShotRay();

    Travel(int hero, WalkGraph graph, Steering steering, Aim aim) {
        this.hero = hero;
        this.graph = graph;
        this.steering = steering;
        this.aim = aim;
    }

    boolean isHelpedBy(World world, Ability ability) {
        return steering.straightMetres > STRAIGHT_METRES && (ability.held || pullsOnward(world, ability.reachMetres));
    }

    private boolean pullsOnward(World world, double reachMetres) {
        Pose self = world.get(hero, Pose.TYPE);
        ray.start(Ids.seatOf(hero), Team.NONE, ShotRay.Seeks.COVER, reachMetres, 0);
        ray.origin.set(self.x, self.y + Gait.EYE_HEIGHT, self.z);
        Angles.direction(aim.yaw, aim.pitch, ray.direction);
        Traces.againstLevel(world, ray);
        Vector3d end = ray.origin.fma(ray.distance - 1, ray.direction);
        double gain = steering.goal.distance(self.x, self.y, self.z) - steering.goal.distance(end);
        return ray.hitLevel
                && ray.distance > LEAST_PULL_METRES
                && gain > ray.distance / 2
                && graph.hasFloorAt(end.x, self.y, end.z);
    }
}
