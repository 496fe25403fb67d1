package dev.hindsight.bot;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.Spawned;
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
    private static final double HURT_SHARE = 0.85;
    private static final int ALARM_TICKS = seconds(1.5);
    /** A bot keeps its target unless another is this much nearer. */
    private static final double LOYALTY = 0.6;

    /** An enemy this near the team's healer counts as half as far away. */
    private static final double THREAT_METRES = 10;

    private static final double COMPANY_METRES = 8;

    final Squad squad;

    /** The enemy hero, summon or core in sight, or NONE. */
    int enemy = Ids.NONE;

    double enemyMetres;
    int enemySinceTick;

    /** How many enemy heroes in sight are near that enemy, who counts too. */
    int crowd;

    /** How many allies in sight are hurt. */
    int hurtAllies;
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
        squad = new Squad(hero);
    }

    void update(World world, int tick, Pose self, int yaw) {
        double share = healthShare(world, hero);
        alarmUntil = share < healthShare ? tick + ALARM_TICKS : alarmUntil;
        healthShare = share;
        if (tick >= nextLookTick || (enemy != Ids.NONE && !isTarget(world, enemy))) {
            nextLookTick = tick + LOOK_EVERY_TICKS;
            squad.update(world, self);
            look(world, tick, self, yaw);
            countCrowd(world, self);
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
        double weakest = HURT_SHARE;
        hurtAllies = 0;
        Pose healer = world.find(squad.healer, Pose.TYPE);
        for (int other = world.first(Health.TYPE); other != Ids.NONE; other = world.next(Health.TYPE, other)) {
            if (other == hero || !isTarget(world, other)) {
                continue;
            }
            Pose pose = world.get(other, Pose.TYPE);
            double metres = Poses.distance(self, pose);
            double rank = metres
                    * (other == before ? LOYALTY : 1)
                    * (Ids.isAvatar(other) || isCore(world, other) ? 1 : 2)
                    * (healer != null && Poses.distance(healer, pose) < THREAT_METRES ? 0.5 : 1);
            if (Teams.sideOf(world, other) == Teams.sideOf(world, hero)) {
                boolean hurt =
                        Ids.isAvatar(other) && healthShare(world, other) < HURT_SHARE && isClear(world, self, pose);
                hurtAllies += hurt ? 1 : 0;
                if (hurt && healthShare(world, other) < weakest) {
                    weakest = healthShare(world, other);
                    patient = other;
                    patientMetres = metres;
                }
            } else if (rank < nearest
                    && metres < SIGHT_METRES
                    && !isProtected(world, other)
                    && (isAlarmed(tick) || other == before || isAhead(self, pose, yaw))
                    && isClear(world, self, pose)) {
                nearest = rank;
                enemy = other;
                enemyMetres = metres;
            }
        }
        enemySinceTick = enemy == before ? enemySinceTick : tick;
    }

    private void countCrowd(World world, Pose self) {
        crowd = 0;
        Pose target = world.find(enemy, Pose.TYPE);
        for (int seat = 0; seat < Ids.SEATS && target != null; seat++) {
            int other = Ids.avatar(seat);
            if (isTarget(world, other) && Teams.sideOf(world, other) != Teams.sideOf(world, hero)) {
                Pose pose = world.get(other, Pose.TYPE);
                crowd += Poses.distance(pose, target) < COMPANY_METRES && isClear(world, self, pose) ? 1 : 0;
            }
        }
    }

    private static boolean isProtected(World world, int entity) {
        Status status = world.find(entity, Status.TYPE);
        return status != null && world.tick() < status.protectedUntil;
    }

    private static boolean isCore(World world, int entity) {
        return entity == Ids.avatar(Ids.seatOf(entity)) + Spawned.AREA && world.has(entity, Health.TYPE);
    }

    private static boolean isTarget(World world, int entity) {
        return (Statuses.isAlive(world, entity) && world.has(entity, Pose.TYPE))
                || world.has(entity, Sentry.TYPE)
                || isCore(world, entity);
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

    static double healthShare(World world, int entity) {
        Health health = world.get(entity, Health.TYPE);
        return health.points / (double) Math.max(health.maxPoints, 1);
    }
}
