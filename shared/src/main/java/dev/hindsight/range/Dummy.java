package dev.hindsight.range;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Players;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;

/** The hero at one post. It never presses a button that fires. */
final class Dummy {
    private static final int DOWN_TICKS = seconds(1.5);

    /** After this long without a hit it is whole again, and back at its post if it was knocked away. */
    private static final int CALM_TICKS = seconds(4);

    private static final int HEALED_TICKS = seconds(2);
    private static final int JUMP_EVERY_TICKS = seconds(1.1);
    private static final double STRAY_METRES = 1.5;

    final Post post;
    final int seat;

    private final World world;
    private final int hero;
    private final Dice dice;
    private final Input input = new Input();
    private final PackedInput packed;
    private int direction = 1;
    private int downTicks;
    private int healedTicks;

    Dummy(World world, Game game, Post post, int seat, int side) {
        this.world = world;
        this.post = post;
        this.seat = seat;
        hero = Ids.avatar(seat);
        dice = new Dice(seat);
        packed = new PackedInput(game.input);
        Player player = Players.seat(world, seat, side);
        player.wantedHero = game.heroIndex(post.hero());
        player.ready = true;
    }

    /** Call it once between two ticks. */
    void update() {
        if (!world.has(hero, Health.TYPE)) {
            return;
        }
        if (!Statuses.isAlive(world, hero)) {
            awaitReturn();
            return;
        }
        Health health = world.get(hero, Health.TYPE);
        boolean calm = world.tick() - health.lastHurtTick > CALM_TICKS || health.lastHurtTick == 0;
        if (calm && hasStrayed()) {
            returnToPost();
        }
        health.regenerationPerSecond = 0;
        if (post.habit() == Post.Habit.NEEDS_HEALING) {
            woundOnceHealed(health);
        } else if (calm && health.points < health.maxPoints) {
            HealthChanges.heal(world, hero, health.maxPoints);
        }
        steer();
    }

    /** It gets up at its post, since a spawn would show it at the player's spawn point, and protect it. */
    private void awaitReturn() {
        Player player = world.get(hero, Player.TYPE);
        player.respawnTick = world.tick() + Player.RESPAWN_TICKS;
        if (++downTicks >= DOWN_TICKS) {
            downTicks = 0;
            HealthChanges.attach(world, hero, world.get(hero, Health.TYPE).maxPoints);
            Status status = world.add(hero, Status.TYPE);
            status.dead = false;
            status.spawnTick = world.tick();
            status.escapeTick = world.tick();
            world.get(hero, Pose.TYPE).tangible = true;
            returnToPost();
        }
    }

    private boolean hasStrayed() {
        Motion motion = world.get(hero, Motion.TYPE);
        return Math.abs(motion.x - post.x()) > post.reachMetres() + STRAY_METRES
                || Math.abs(motion.z - post.z()) > STRAY_METRES
                || motion.y < post.y() - 1;
    }

    private void returnToPost() {
        Motions.teleport(
                world, world.get(hero, Motion.TYPE), world.get(hero, Pose.TYPE), post.x(), post.y() + 0.05, post.z());
    }

    private void woundOnceHealed(Health health) {
        healedTicks = health.points == health.maxPoints ? healedTicks + 1 : 0;
        if (healedTicks > HEALED_TICKS) {
            healedTicks = 0;
            HealthChanges.damage(world, hero, health.maxPoints * 3 / 4);
        }
    }

    private void steer() {
        double offset = world.get(hero, Motion.TYPE).x - post.x();
        boolean dodges = post.habit() == Post.Habit.DODGES;
        if (offset * direction > post.reachMetres() || (dodges && dice.chance(0.025))) {
            direction = -direction;
        }
        input.tick = world.tick() + 1;
        input.yaw = Angles.HALF;
        input.strafe = post.reachMetres() == 0 ? 0 : -direction * Input.AXIS;
        input.pressed = post.habit() == Post.Habit.JUMPS && input.tick % JUMP_EVERY_TICKS == 0 ? Buttons.JUMP : 0;
        int crouch = input.held & Buttons.CROUCH;
        if (dodges && dice.chance(crouch == 0 ? 0.008 : 0.04)) {
            crouch ^= Buttons.CROUCH;
        }
        input.held = input.pressed | crouch;
        packed.pack(input);
        packed.giveTo(world, hero);
    }
}
