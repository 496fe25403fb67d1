package dev.hindsight.bot.nav;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.Player;
import dev.hindsight.game.match.Players;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.rewind.HeroHistory;
import dev.hindsight.level.Level;
import dev.hindsight.level.Walker;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.story.Inputs;
import java.util.ArrayDeque;
import java.util.Deque;
import org.joml.Vector3d;

/** A hero in the real game who goes where a navigator says, and hears of its own position some ticks late. */
final class Courier {
    private record Sighting(double x, double y, double z, boolean grounded) {}

    final WalkGraph graph;
    private final World world;
    private final Navigator navigator;
    private final int hero = Ids.avatar(0);
    private final int lagTicks;
    private final Deque<Sighting> sightings = new ArrayDeque<>();
    private final Steering steering = new Steering();
    private final Input input = new Input();
    double metresWalked;

    Courier(Level level, int lagTicks) {
        this.lagTicks = lagTicks;
        graph = WalkGraph.of(level);
        navigator = new Navigator(graph);
        world = Game.STANDARD.on(level, 1).newWorld(new HeroHistory(40));
        Matches.setMode(world, Deathmatch.MODE);
        world.single(MatchControl.TYPE).endless = true;
        Players.seat(world, 0, Team.NONE).ready = true;
        for (int tick = 0; tick < 5; tick++) {
            Game.STANDARD.schedule.run(world);
        }
    }

    /** Whether it got there within the time, and alive. */
    boolean deliver(Spot goal, double seconds) {
        navigator.goTo(goal.x(), goal.y(), goal.z());
        for (int tick = 0; tick < seconds * Walker.TICKS_PER_SECOND; tick++) {
            step();
            if (steering.arrived && !isDead()) {
                return position().distance(goal.x(), goal.y(), goal.z()) < 2;
            }
        }
        return false;
    }

    Vector3d position() {
        Motion motion = world.get(hero, Motion.TYPE);
        return new Vector3d(motion.x, motion.y, motion.z);
    }

    int deaths() {
        return world.get(hero, Player.TYPE).deaths;
    }

    private boolean isDead() {
        return world.get(hero, Status.TYPE).dead;
    }

    private void step() {
        Vector3d before = position();
        sightings.add(new Sighting(before.x, before.y, before.z, world.get(hero, Motion.TYPE).grounded));
        Sighting seen = sightings.size() > lagTicks ? sightings.remove() : sightings.element();
        navigator.steer(world.tick(), seen.x(), seen.y(), seen.z(), seen.grounded(), steering);
        input.yaw = Angles.yawOf(steering.dx, steering.dz);
        input.forward = steering.dx == 0 && steering.dz == 0 ? 0 : Input.AXIS;
        input.held = steering.jump ? Buttons.JUMP : 0;
        input.pressed = input.held;
        Inputs.packed(input).giveTo(world, hero);
        Game.STANDARD.schedule.run(world);
        metresWalked += position().distance(before);
    }
}
