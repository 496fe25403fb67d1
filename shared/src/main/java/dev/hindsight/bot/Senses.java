package dev.hindsight.bot;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.hero.Sentry;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.game.rewind.Traces;

/** What a bot has noticed. It sees ahead, in line of sight, and looks all round only when hurt. */
final class Senses {
    static final double CHEST_HEIGHT = 1;

    private static final int LOOK_EVERY_TICKS = 6;
    private static final int HALF_FIELD_OF_VIEW = Angles.fromDegrees(70);
    private static final double SIGHT_METRES = 60;
    private static final int ALARM_TICKS = seconds(1.5);
    /** A bot keeps its target unless another is this much nearer. */
    private static final double LOYALTY = 0.6;

    /** The enemy hero or summon in sight, or NONE. */
    int enemy = Ids.NONE;

    double enemyMetres;
    int enemySinceTick;
    /** The ally in sight who most needs healing, or NONE. */
    int patient = Ids.NONE;

    double patientMetres;
    double healthShare = 1;

    private final int hero;
    private final ShotRay ray = new ShotRay();
    private int nextLookTick;
    private int alarmUntil;

    Senses(int hero) {
        this.hero = hero;
    }

    void update(World world, int tick, Pose self, int yaw) {
        double share = healthShare(world, hero);
        alarmUntil = share < healthShare ? tick + ALARM_TICKS : alarmUntil;
        healthShare = share;
        if (tick >= nextLookTick || (enemy != Ids.NONE && !isTarget(world, enemy))) {
            nextLookTick = tick + LOOK_EVERY_TICKS;
            look(world, tick, self, yaw);
        }
    }

    boolean isAlarmed(int tick) {
        return tick < alarmUntil;
    }

    private void look(World world, int tick, Pose self, int yaw) {
        int before = enemy;
        enemy = Ids.NONE;
        patient = Ids.NONE;
        double nearest = SIGHT_METRES;
        double weakest = 0.85;
        for (int other = world.first(Health.TYPE); other != Ids.NONE; other = world.next(Health.TYPE, other)) {
            if (other == hero || !isTarget(world, other)) {
                continue;
            }
            Pose pose = world.get(other, Pose.TYPE);
            double metres = Poses.distance(self, pose);
            double rank = metres * (other == before ? LOYALTY : 1) * (Ids.isAvatar(other) ? 1 : 2);
            if (Teams.sideOf(world, other) == Teams.sideOf(world, hero)) {
                if (Ids.isAvatar(other) && healthShare(world, other) < weakest && isClear(world, self, pose)) {
                    weakest = healthShare(world, other);
                    patient = other;
                    patientMetres = metres;
                }
            } else if (rank < nearest
                    && (isAlarmed(tick) || other == before || isAhead(self, pose, yaw))
                    && isClear(world, self, pose)) {
                nearest = rank;
                enemy = other;
                enemyMetres = metres;
            }
        }
        enemySinceTick = enemy == before ? enemySinceTick : tick;
    }

    private static boolean isTarget(World world, int entity) {
        return (Statuses.isAlive(world, entity) && world.has(entity, Pose.TYPE)) || world.has(entity, Sentry.TYPE);
    }

    private static boolean isAhead(Pose self, Pose other, int yaw) {
        return Math.abs(Angles.wrap(Angles.yawOf(other.x - self.x, other.z - self.z) - yaw)) <= HALF_FIELD_OF_VIEW;
    }

    private boolean isClear(World world, Pose self, Pose other) {
        ray.start(Ids.seatOf(hero), Teams.sideOf(world, hero), ShotRay.Seeks.COVER, 0, 0);
        ray.origin.set(self.x, self.y + Gait.EYE_HEIGHT, self.z);
        ray.reachTo(other.x, other.y + CHEST_HEIGHT, other.z);
        Traces.againstLevel(world, ray);
        for (int id = world.first(Solid.TYPE); id != Ids.NONE && !ray.hitLevel; id = world.next(Solid.TYPE, id)) {
            Traces.againstPresent(world, ray, id, id + 1);
        }
        return !ray.hitLevel && ray.entity == Ids.NONE;
    }

    private static double healthShare(World world, int entity) {
        Health health = world.get(entity, Health.TYPE);
        return health.points / (double) Math.max(health.maxPoints, 1);
    }
}
