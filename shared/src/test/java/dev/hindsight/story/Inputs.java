package dev.hindsight.story;

import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.game.Game;
import dev.hindsight.game.input.Input;

/** Takes a hero's input to and from the form in which the netcode holds it. */
public final class Inputs {
    private Inputs() {}

    public static PackedInput packed(Input input) {
        PackedInput packed = new PackedInput(Game.STANDARD.input);
        packed.pack(input);
        return packed;
    }

    public static Input unpacked(PackedInput packed) {
        Input input = new Input();
        packed.unpack(input);
        return input;
    }
}
