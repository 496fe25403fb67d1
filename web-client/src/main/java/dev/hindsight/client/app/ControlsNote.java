package dev.hindsight.client.app;

import dev.hindsight.client.settings.Action;
import java.util.List;

/** One line on how to play, for the device that is in use. */
final class ControlsNote {
    private ControlsNote() {}

    static String of(Shell shell) {
        if (shell.touch.isInUse()) {
            return "Left thumb moves · right thumb looks";
        } else if (shell.gamepads.isInUse()) {
            return "Sticks move and look · triggers fire · bumpers use abilities · A jumps · Start opens the menu";
        }
        StringBuilder note = new StringBuilder(shell.mouse.isDragToLook() ? "Drag to look · " : "");
        for (Action action : List.of(Action.FORWARD, Action.LEFT, Action.BACK, Action.RIGHT)) {
            note.append(shell.settings.keyName(action));
        }
        note.append(" move");
        for (Action action :
                List.of(Action.JUMP, Action.CROUCH, Action.RELOAD, Action.HEROES, Action.SCORES, Action.CHAT)) {
            note.append(" · ")
                    .append(shell.settings.keyName(action))
                    .append(' ')
                    .append(action.label);
        }
        return note.toString();
    }
}
