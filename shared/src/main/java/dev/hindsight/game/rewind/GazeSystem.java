package dev.hindsight.game.rewind;

import static dev.hindsight.ecs.Systems.each;

import dev.hindsight.ecs.GameSystem;
import dev.hindsight.ecs.World;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.input.View;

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
