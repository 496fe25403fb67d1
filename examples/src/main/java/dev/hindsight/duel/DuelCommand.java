package dev.hindsight.duel;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.input.PlayerCommand;

/** Where systems find a player's input. */
public final class DuelCommand extends PlayerCommand<DuelInput> {
    public static final ComponentType<DuelCommand> TYPE = ComponentType.of("DuelCommand", DuelCommand::new);

    public DuelCommand() {
        super(DuelInput::new);
    }
}
