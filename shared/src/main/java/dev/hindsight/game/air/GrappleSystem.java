package dev.hindsight.game.air;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.game.rewind.Scratch;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;

/** Throws a {@link Grapple}'s hook. It holds only in the fixed level, which both sides know, and not in the sky. */
public final class GrappleSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Grapple.class, GrappleSystem::use);

    private static final int RETRY_TICKS = seconds(0.4);
    private static final int SLACK_TICKS = seconds(0.2);

    private GrappleSystem() {}

    private static void use(World world, int hero, Grapple grapple, int ability, Input input) {
        try (Scratch scratch = Scratch.borrow(world)) {
            Vector3d at = Rewind.eye(world, hero, input.view, scratch.point);
            Vector3d aim = Angles.direction(input.yaw, input.pitch, scratch.ray.direction)
                    .mul(grapple.rangeMetres());
            Trace trace = Sweeps.levelRay(world, at.x, at.y, at.z, aim.x, aim.y, aim.z);
            if (trace.fraction == 1 || trace.metSky) {
                Kits.shortenCooldown(world, hero, ability, RETRY_TICKS);
                return;
            }
            at.fma(trace.fraction, aim);
            Grappling grappling = world.add(hero, Grappling.TYPE);
            grappling.x = at.x;
            grappling.y = at.y;
            grappling.z = at.z;
            grappling.ability = ability;
            grappling.endTick =
                    world.tick() + seconds(trace.fraction * grapple.rangeMetres() / grapple.speed()) + SLACK_TICKS;
        }
    }
}
