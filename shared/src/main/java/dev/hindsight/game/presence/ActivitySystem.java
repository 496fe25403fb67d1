package dev.hindsight.game.presence;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.Input;

/** Counts any change of buttons or aim as a sign of life. A key that is weighed down is none. */
public final class ActivitySystem {
    public static final GameSystem SYSTEM = each(Connection.TYPE, Command.TYPE, ActivitySystem::update);

    private ActivitySystem() {}

    private static void update(World world, int entity, Connection connection, Command command) {
        Input input = command.current;
        int buttons = (input.held * 16 + input.forward) * 16 + input.strafe;
        if (buttons != connection.lastButtons
                || command.presses.pressed != 0
                || input.yaw != connection.lastYaw
                || input.pitch != connection.lastPitch) {
            connection.lastActiveTick = world.tick();
        }
        connection.lastButtons = buttons;
        connection.lastYaw = input.yaw;
        connection.lastPitch = input.pitch;
    }
}
