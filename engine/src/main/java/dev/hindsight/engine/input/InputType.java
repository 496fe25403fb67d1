package dev.hindsight.engine.input;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Schema;

/** A game's input as the netcode knows it: its buttons, its fields, and the component in which systems find it. */
public final class InputType {
    private static final int MAX_BUTTONS = 24;

    public final ComponentType<? extends PlayerCommand<?>> command;

    /** How many of the low bits of {@link PlayerInput#held} are sent. */
    public final int buttons;

    /** The buttons that may fire something, and so make an input name its view. */
    public final int aimedButtons;

    private final Field[] fields;

    public InputType(ComponentType<? extends PlayerCommand<?>> command, int buttons, int aimedButtons) {
        if (buttons < 0 || buttons > MAX_BUTTONS) {
            throw new IllegalArgumentException("An input has at most " + MAX_BUTTONS + " buttons.");
        }
        this.command = command;
        this.buttons = buttons;
        this.aimedButtons = aimedButtons;
        fields = Schema.describe(command.create().current);
        for (int index = 0; index < fields.length; index++) {
            if (!isAim(index) && (fields[index].min > 0 || fields[index].max < 0)) {
                throw new IllegalArgumentException(
                        "The input's field " + fields[index].name + " must allow 0, for rest.");
            }
        }
    }

    public int size() {
        return fields.length;
    }

    public Field field(int index) {
        return fields[index];
    }

    /** Otherwise the field is movement. */
    public boolean isAim(int index) {
        return fields[index].kind == Field.Kind.ANGLE || fields[index].kind == Field.Kind.SMOOTH;
    }
}
