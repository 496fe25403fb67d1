package dev.hindsight.engine.rewind;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;

/** Notes each player's view in the frame. */
public final class GazeSystem {
    public static final GameSystem SYSTEM = each(Gaze.TYPE, Command.TYPE, GazeSystem::update);

    private GazeSystem() {}

    private static void update(World world, int entity, Gaze gaze, Command command) {
        View view = (command.presses.pressed & Buttons.AIMED) != 0 ? command.presses.view : command.current.view;
        gaze.depthSteps = view.depthSteps(world.tick());
        gaze.eyeDepthSteps = view.eyeDepthSteps(world.tick());
    }
}
