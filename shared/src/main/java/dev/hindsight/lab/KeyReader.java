package dev.hindsight.lab;

import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.game.input.Input;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a client's inputs in order, and says which key went down in each. */
public final class KeyReader {
    private static final List<String> BUTTONS =
            List.of("Jump", "Crouch", "Reload", "Fire", "Right click", "Shift", "E", "Q");

    private final Input input = new Input();
    private int forward;
    private int strafe;

    /** The key's name, or null if none went down. A button comes before a movement. */
    public @Nullable String keyIn(PackedInput packed) {
        packed.unpack(input);
        String key = null;
        if (input.pressed != 0) {
            key = BUTTONS.get(Math.min(Integer.numberOfTrailingZeros(input.pressed), BUTTONS.size() - 1));
        } else if (input.strafe != 0 && input.strafe * strafe <= 0) {
            key = input.strafe > 0 ? "Right" : "Left";
        } else if (input.forward != 0 && input.forward * forward <= 0) {
            key = input.forward > 0 ? "Forward" : "Back";
        }
        forward = input.forward;
        strafe = input.strafe;
        return key;
    }
}
