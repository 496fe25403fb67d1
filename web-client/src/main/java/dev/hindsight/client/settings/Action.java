package dev.hindsight.client.settings;

import dev.hindsight.game.input.Buttons;
import java.util.List;

/** What a key or a button can do. Keys are named by position, so WASD is the same four keys on any layout. */
public enum Action {
    FORWARD("Forward", "KeyW"),
    BACK("Back", "KeyS"),
    LEFT("Left", "KeyA"),
    RIGHT("Right", "KeyD"),
    JUMP("Jump", "Space"),
    CROUCH("Crouch", "KeyC"),
    PRIMARY("Fire", "Mouse0"),
    SECONDARY("Secondary", "Mouse2"),
    FIRST_ABILITY("First ability", "ShiftLeft"),
    SECOND_ABILITY("Second ability", "KeyE"),
    ULTIMATE("Ultimate", "KeyQ"),
    RELOAD("Reload", "KeyR"),
    PING("Ping", "KeyF"),
    HEROES("Change hero", "KeyH"),
    SCORES("Scoreboard", "Tab"),
    CHAT("Chat", "Enter"),
    TEAM_CHAT("Team chat", "KeyY"),
    NET_GRAPH("Net graph", "F3"),
    MENU("Menu", "KeyP");

    /** The actions of a hero's five ability slots. */
    public static final List<Action> SLOTS = List.of(PRIMARY, SECONDARY, FIRST_ABILITY, SECOND_ABILITY, ULTIMATE);

    public final String label;
    final String defaultCode;

    Action(String label, String defaultCode) {
        this.label = label;
        this.defaultCode = defaultCode;
    }

    /** Whether a tap is of no use. */
    boolean mustBeHeld() {
        return this == FORWARD || this == BACK || this == LEFT || this == RIGHT || this == CROUCH || this == SCORES;
    }

    public boolean opensSomething() {
        return this == HEROES || this == MENU || this == CHAT || this == TEAM_CHAT;
    }

    /** The bit of an input that it works, or 0. */
    public int button() {
        return switch (this) {
            case PRIMARY -> Buttons.PRIMARY;
            case SECONDARY -> Buttons.SECONDARY;
            case FIRST_ABILITY -> Buttons.SHIFT;
            case SECOND_ABILITY -> Buttons.E;
            case ULTIMATE -> Buttons.ULTIMATE;
            case JUMP -> Buttons.JUMP;
            case CROUCH -> Buttons.CROUCH;
            case RELOAD -> Buttons.RELOAD;
            default -> 0;
        };
    }
}
