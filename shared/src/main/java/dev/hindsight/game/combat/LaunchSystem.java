package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.rewind.Scratch;
import org.joml.Vector3d;

/** Starts a projectile at the eye that the input names. It is never fast-forwarded. */
public final class LaunchSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Launch.class, LaunchSystem::use);

    private static final int FLIGHT_TICKS = seconds(3);

    private LaunchSystem() {}

    private static void use(World world, int hero, Launch launch, int ability, Input input) {
        int entity = world.create(hero + Spawned.FIRST_PROJECTILE, hero + Ids.PREDICTED_PER_SEAT);
        if (entity == Ids.NONE) {
            return;
        }
        Pose pose;
        try (Scratch scratch = Scratch.borrow(world)) {
            Vector3d eye = Rewind.eye(world, hero, input.view, scratch.point);
            pose = Spawned.create(world, entity, ability, eye.x, eye.y, eye.z);
        }
        pose.yaw = input.yaw;
        pose.pitch = input.pitch;
        Spawned.expireAfter(world, entity, FLIGHT_TICKS);

        Flight flight = world.add(entity, Flight.TYPE);
        flight.startX = pose.x;
        flight.startY = pose.y;
        flight.startZ = pose.z;
        flight.yaw = input.yaw;
        flight.pitch = input.pitch;
        flight.speed = launch.speed();
        flight.startTick = world.tick();
        flight.inputTick = input.tick;
        // On screen, the others trail the eye by this much. A tick's travel starts one tick before that tick.
        int depth = Math.max(input.view.depthSteps(input.tick), View.STEPS);
        int behindEye = Math.max(depth - input.view.eyeDepthSteps(input.tick), 0);
        flight.depthSteps = input.view.beyondCap ? depth : Math.min(behindEye + View.STEPS, depth);
    }
}
