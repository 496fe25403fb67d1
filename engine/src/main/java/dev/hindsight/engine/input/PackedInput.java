package dev.hindsight.engine.input;

import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.World;

/** An input with its fields as plain ints, rounded as the wire carries them. The netcode handles no other kind. */
public final class PackedInput {
    public final InputType type;
    public int tick = Frame.NO_TICK;
    public int held;
    public int pressed;
    public final View view = new View();

    /** In the order of the type's fields. */
    public final int[] values;

    private final Fields fields = new Fields();

    public PackedInput(InputType type) {
        this.type = type;
        values = new int[type.size()];
    }

    /** Takes a game's input, and leaves it rounded to what was taken. */
    public void pack(PlayerInput input) {
        tick = input.tick;
        held = input.held;
        pressed = input.pressed;
        view.copyFrom(input.view);
        fields.pack(input, values, 0);
    }

    public void unpack(PlayerInput input) {
        input.tick = tick;
        input.held = held;
        input.pressed = pressed;
        input.view.copyFrom(view);
        fields.unpack(input, values);
    }

    public void copyFrom(PackedInput other) {
        tick = other.tick;
        held = other.held;
        pressed = other.pressed;
        view.copyFrom(other.view);
        System.arraycopy(other.values, 0, values, 0, values.length);
    }

    /** Lets go of everything, and keeps the aim. */
    public void release() {
        held = 0;
        pressed = 0;
        for (int index = 0; index < values.length; index++) {
            values[index] = type.isAim(index) ? values[index] : 0;
        }
    }

    public boolean isMoving() {
        for (int index = 0; index < values.length; index++) {
            if (!type.isAim(index) && values[index] != 0) {
                return true;
            }
        }
        return false;
    }

    public boolean namesView() {
        return ((held | pressed) & type.aimedButtons) != 0;
    }

    /** Hands it to an entity for the next tick. */
    public void giveTo(World world, int entity) {
        giveTo(world, entity, this);
    }

    /** The same, with the presses of another input. */
    public void giveTo(World world, int entity, PackedInput presses) {
        PlayerCommand<?> command = world.getOrAdd(entity, type.command);
        unpack(command.current);
        presses.unpack(command.presses);
    }
}
