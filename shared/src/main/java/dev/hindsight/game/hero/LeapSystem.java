package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;

/** Starts a {@link Leap}. */
public final class LeapSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Leap.class, LeapSystem::use);

    private static final int STEEPEST = Angles.fromDegrees(25);

    private LeapSystem() {}

    private static void use(World world, int hero, Leap leap, int ability, Input input) {
        int pitch = Numbers.clamp(input.pitch, 0, STEEPEST);
        double level = leap.speed() * Angles.cos(pitch);
        double up = leap.lift() + leap.speed() * Angles.sin(pitch);
        Motions.launch(
                world.get(hero, Motion.TYPE), -Angles.sin(input.yaw) * level, up, -Angles.cos(input.yaw) * level);
        Leaping leaping = world.add(hero, Leaping.TYPE);
        leaping.ability = ability;
        leaping.inputTick = input.tick;
        leaping.depthSteps = Math.max(input.view.depthSteps(input.tick), View.STEPS);
    }
}
