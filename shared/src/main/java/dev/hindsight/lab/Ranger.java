package dev.hindsight.lab;

import dev.hindsight.bot.Walking;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.room.client.RoomClient;

/**
 * A client on the firing range. A target strafes, jumps and rides. A shooter fires at the middle and the very edge of
 * one.
 */
public final class Ranger implements Driver {
    public enum Role {
        TARGET,
        STILL_SHOOTER,
        MOVING_SHOOTER;

        /** Of each four clients, two are targets, and one is a shooter of each kind. */
        public static Role of(int client) {
            return client % 2 == 1 ? TARGET : client % 4 == 0 ? MOVING_SHOOTER : STILL_SHOOTER;
        }
    }

    private static final double CHEST_HEIGHT = 1;
    private static final double NEAR_METRES = 9;
    private static final double FAR_METRES = 30;

    private final Role role;
    private final WalkGraph graph;
    private final Dice dice;
    private final Legs legs;
    private final Input input = new Input();
    private final LineOfSight sight = new LineOfSight();
    private int target = Ids.NONE;
    private int nextChoiceTick;
    /** Across the target as it is seen: 0 for its middle, and 1 or -1 for an edge. */
    private int edge;

    private boolean clicking;

    public Ranger(Role role, WalkGraph graph, int seed) {
        this.role = role;
        this.graph = graph;
        dice = new Dice(seed);
        legs = new Legs(graph, dice);
    }

    @Override
    public void drive(Picture picture, RoomClient client) {
        if (!picture.firstPerson) {
            return;
        }
        int tick = client.stats.tick;
        Motion self = picture.world.get(Ids.avatar(picture.seat), Motion.TYPE);
        boolean newTick = tick != input.tick;
        input.tick = tick;
        input.held = 0;
        if (role != Role.TARGET) {
            aim(picture, tick);
        }
        if (newTick) {
            if (legs.isDone(tick)) {
                chooseErrand(picture.world, tick, self);
            }
            legs.steer(picture.world, tick, self);
        }
        Walking.toward(input, legs.steering.dx, legs.steering.dz);
        Hands.apply(input, client.controls);
        if (newTick && legs.steering.jump && self.grounded) {
            Hands.tap(client.controls, Buttons.JUMP);
        }
        if (target != Ids.NONE && clicking && newTick && dice.chance(0.3)) {
            Hands.tap(client.controls, Buttons.PRIMARY);
        }
    }

    private void chooseErrand(World world, int tick, Motion self) {
        Pose meeting = world.find(world.first(Solid.TYPE), Pose.TYPE);
        meeting = meeting != null ? meeting : world.find(Ids.avatar(1), Pose.TYPE);
        boolean far = meeting != null && Numbers.length(meeting.x - self.x, meeting.z - self.z) > 2 * NEAR_METRES;
        if (meeting != null && (far || (role != Role.TARGET && target == Ids.NONE))) {
            legs.walkTo(tick, graph.spotNear(meeting.x, meeting.y, meeting.z, NEAR_METRES, dice));
        } else if (role == Role.STILL_SHOOTER) {
            legs.begin(Legs.Errand.STAND, tick, 1);
        } else if (dice.chance(0.25)) {
            legs.begin(Legs.Errand.RIDE, tick, 5);
        } else {
            legs.begin(Legs.Errand.STRAFE, tick, 4);
        }
    }

    private void aim(Picture picture, int tick) {
        if (tick >= nextChoiceTick || (target != Ids.NONE && !isInSight(picture, target))) {
            nextChoiceTick = tick + 25;
            edge = dice.chance(0.5) ? 0 : dice.chance(0.5) ? 1 : -1;
            clicking = dice.chance(0.3);
            target = Ids.NONE;
            for (int offset = 0, first = dice.below(Ids.SEATS); offset < Ids.SEATS && target == Ids.NONE; offset++) {
                int hero = Ids.avatar((first + offset) % Ids.SEATS);
                target = isInSight(picture, hero) ? hero : Ids.NONE;
            }
        }
        if (target == Ids.NONE) {
            return;
        }
        Pose pose = picture.world.get(target, Pose.TYPE);
        Shape shape = picture.world.get(target, Shape.TYPE);
        double dx = pose.x - picture.eye.x;
        double dz = pose.z - picture.eye.z;
        int toward = Angles.yawOf(dx, dz);
        double halfOutline = Math.abs(Angles.cos(toward - pose.yaw)) * shape.halfWidth
                + Math.abs(Angles.sin(toward - pose.yaw)) * shape.halfDepth;
        input.yaw = toward + Angles.atan2(edge * halfOutline, Numbers.length(dx, dz));
        input.pitch = Angles.pitchOf(dx, pose.y + CHEST_HEIGHT - picture.eye.y, dz);
        input.held = clicking ? 0 : Buttons.PRIMARY;
    }

    private boolean isInSight(Picture picture, int hero) {
        World world = picture.world;
        // An enemy whom culling withholds is alive, and has no pose.
        Pose pose = world.find(hero, Pose.TYPE);
        if (pose == null
                || !Statuses.isAlive(world, hero)
                || Teams.sideOf(world, hero) == Teams.sideOf(world, Ids.avatar(picture.seat))) {
            return false;
        }
        return picture.eye.distance(pose.x, pose.y, pose.z) < FAR_METRES
                && sight.isClear(world, picture.eye, pose, CHEST_HEIGHT);
    }
}
