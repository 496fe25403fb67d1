package dev.hindsight.game.mode.control;

import dev.hindsight.game.match.LevelEntities;
import dev.hindsight.game.match.Mode;

/** Two teams fight over one point. */
public final class Control {
    public static final Mode MODE =
            new Mode("control", "Control", "summit", new ControlRules(), new ControlBots(), new ControlHud());

    /** It has the {@link Point}, the {@link Rounds} and a pose. */
    static final int ENTITY = LevelEntities.FIRST_OF_MODE;

    private Control() {}
}
