package dev.hindsight.client.app.play;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.settings.Action;
import java.util.List;

/** One line on how to play, for the device that is in use. */
public final class ControlsNote {
    private static final char NO_BREAK = '\u00a0';

    private ControlsNote() {}

    public static String of(GameElement element) {
        if (element.touch.isInUse()) {
            return "Left thumb moves · right thumb looks";
        } else if (element.gamepads.isInUse()) {
            return "Sticks move and look · triggers fire · bumpers use abilities · right stick click is the ultimate · pad up pings"
                    + " · A jumps · Start opens the menu";
        }
        StringBuilder note = new StringBuilder(element.mouse.isDragToLook() ? "Drag to look · " : "");
        for (Action action : List.of(Action.FORWARD, Action.LEFT, Action.BACK, Action.RIGHT)) {
            note.append(element.settings.keyName(action));
        }
        note.append(" move");
        for (Action action : List.of(
                Action.JUMP,
                Action.CROUCH,
                Action.RELOAD,
                Action.ULTIMATE,
                Action.PING,
                Action.HEROES,
                Action.SCORES,
                Action.CHAT)) {
            note.append(" · ")
                    .append(element.settings.keyName(action))
                    .append(NO_BREAK)
                    .append(action.label.replace(' ', NO_BREAK));
        }
        return note.toString();
    }
}
