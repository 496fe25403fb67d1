package dev.hindsight.server.load;

import dev.hindsight.bot.Walking;
import dev.hindsight.bot.nav.Navigator;
import dev.hindsight.bot.nav.Steering;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.lab.Hands;
import dev.hindsight.level.geometry.Trace;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.client.Controls;

/**
 * Plays a seat from poses alone, which is all that one client knows of another's hero. It never rests: it always runs, its
 * aim always trembles, and it fires now and then with no target. A player who held still would flatter a benchmark.
 */
final class ScriptedPlayer {
    private static final int LOOK_EVERY_TICKS = 8;
    private static final int TREMBLE = Angles.fromDegrees(0.25);
    private static final int TURN_PER_TICK = Angles.fromDegrees(5);
    private static final int STRAFE_TICKS = Ticks.seconds(0.6);
    private static final double FIGHT_METRES = 20;
    private static final double CHEST_METRES = 1;
    private static final double STRAY_SHOT_CHANCE = 1.0 / 32;
    private static final double JUMP_CHANCE = 1.0 / 90;
    private static final double ABILITY_CHANCE = 1.0 / 250;

    private final int hero;
    private final LoadedMap loadedMap;
    private final Dice dice;
    private final Navigator navigator;
    private final Steering steering = new Steering();
    private final Trace trace = new Trace();
    private final Input input = new Input();
    private int target = Ids.NONE;

    ScriptedPlayer(int seat, LoadedMap loadedMap, int seed) {
        hero = Ids.avatar(seat);
        this.loadedMap = loadedMap;
        dice = new Dice(seed);
        navigator = new Navigator(loadedMap.graph());
    }

    /** False while the hero is not in play. The hands move all the same. */
    boolean drive(World world, int tick, Controls controls) {
        input.held = 0;
        input.forward = 0;
        input.strafe = 0;
        Pose self = world.find(hero, Pose.TYPE);
        if (self != null && self.tangible) {
            if (tick % LOOK_EVERY_TICKS == 0) {
                look(world, self);
            }
            act(world, tick, self);
        }
        if (input.forward == 0 && input.strafe == 0) {
            input.strafe = (tick + hero) / STRAFE_TICKS % 2 == 0 ? Input.AXIS : -Input.AXIS;
        }
        input.yaw += dice.below(2 * TREMBLE) - TREMBLE;
        input.pitch += dice.below(2 * TREMBLE) - TREMBLE;
        input.held |= sometimes(Buttons.PRIMARY, STRAY_SHOT_CHANCE)
                | sometimes(Buttons.JUMP, JUMP_CHANCE)
                | sometimes(Buttons.SECONDARY, ABILITY_CHANCE)
                | sometimes(Buttons.SHIFT, ABILITY_CHANCE)
                | sometimes(Buttons.E, ABILITY_CHANCE);
        Hands.apply(input, controls);
        return self != null && self.tangible;
    }

    /** Heads for the nearest enemy, and takes them as the target once they are near and in sight. */
    private void look(World world, Pose self) {
        target = Ids.NONE;
        double nearest = Double.MAX_VALUE;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int other = Ids.avatar(seat);
            Pose pose = world.find(other, Pose.TYPE);
            if (pose != null
                    && pose.tangible
                    && Teams.sideOf(world, other) != Teams.sideOf(world, hero)
                    && Poses.distance(self, pose) < nearest) {
                nearest = Poses.distance(self, pose);
                navigator.goTo(pose.x, pose.y, pose.z);
                trace.reset();
                loadedMap
                        .level()
                        .geometry()
                        .ray(
                                self.x,
                                self.y + Gait.EYE_HEIGHT,
                                self.z,
                                pose.x - self.x,
                                rise(self, pose),
                                pose.z - self.z,
                                trace);
                target = trace.fraction == 1 && nearest < FIGHT_METRES ? other : Ids.NONE;
            }
        }
    }

    private void act(World world, int tick, Pose self) {
        Pose enemy = world.find(target, Pose.TYPE);
        if (enemy != null) {
            turnTo(enemy.x - self.x, rise(self, enemy), enemy.z - self.z);
            input.held = Buttons.PRIMARY;
        } else {
            navigator.steer(tick, self.x, self.y, self.z, true, steering);
            turnTo(steering.dx, 0, steering.dz);
            Walking.toward(input, steering.dx, steering.dz);
            input.held = steering.jump && tick % 2 == 0 ? Buttons.JUMP : 0;
        }
    }

    private void turnTo(double dx, double dy, double dz) {
        input.yaw = Angles.wrap(input.yaw
                + Numbers.clamp(Angles.wrap(Angles.yawOf(dx, dz) - input.yaw), -TURN_PER_TICK, TURN_PER_TICK));
        input.pitch += Numbers.clamp(Angles.pitchOf(dx, dy, dz) - input.pitch, -TURN_PER_TICK, TURN_PER_TICK);
    }

    private static double rise(Pose self, Pose other) {
        return other.y + CHEST_METRES - self.y - Gait.EYE_HEIGHT;
    }

    private int sometimes(int button, double chance) {
        return dice.chance(chance) ? button : 0;
    }
}
