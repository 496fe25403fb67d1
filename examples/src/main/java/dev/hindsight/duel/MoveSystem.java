package dev.hindsight.duel;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;

/** Walks and dashes. */
final class MoveSystem {
    static final GameSystem SYSTEM = each(Duellist.TYPE, DuelCommand.TYPE, Pose.TYPE, MoveSystem::update);

    private static final double WALK_SPEED = 7;
    private static final double DASH_SPEED = 24;

    private MoveSystem() {}

    private static void update(World world, int entity, Duellist duellist, DuelCommand command, Pose pose) {
        if ((command.presses.pressed & DuelInput.DASH) != 0 && world.tick() >= duellist.dashReadyTick) {
            duellist.dashEndTick = world.tick() + seconds(0.15);
            duellist.dashReadyTick = world.tick() + seconds(1);
        }
        DuelInput input = command.current;
        double speed = world.tick() < duellist.dashEndTick ? DASH_SPEED : WALK_SPEED;
        double step = speed * Ticks.SECONDS / Numbers.max(Numbers.length(input.right, input.down), 1);
        double x = Numbers.clamp(pose.x + input.right * step, Disc.RADIUS, Duel.WIDTH - Disc.RADIUS);
        double z = Numbers.clamp(pose.z + input.down * step, Disc.RADIUS, Duel.HEIGHT - Disc.RADIUS);
        Poses.place(pose, x, 0, z);
        pose.yaw = input.aim;
    }
}
