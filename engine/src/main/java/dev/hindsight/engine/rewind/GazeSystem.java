package dev.hindsight.engine.rewind;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.input.PlayerCommand;
import dev.hindsight.engine.input.View;

/** Notes each player's view in the frame. */
public final class GazeSystem {

    private GazeSystem() {}

    public static GameSystem of(ComponentType<? extends PlayerCommand<?>> commands, int aimedButtons) {
        return each(Gaze.TYPE, commands, (world, entity, gaze, command) -> {
            View view = (command.presses.pressed & aimedButtons) != 0 ? command.presses.view : command.current.view;
            gaze.depthSteps = view.depthSteps(world.tick());
            gaze.eyeDepthSteps = view.eyeDepthSteps(world.tick());
        });
    }
}
