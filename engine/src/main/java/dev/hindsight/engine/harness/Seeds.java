package dev.hindsight.engine.harness;

import dev.hindsight.engine.math.Dice;
import java.util.Arrays;
import java.util.function.Consumer;

/** Runs a property on a fixed run of seeds, and names the one that fails. */
public final class Seeds {
    private Seeds() {}

    public static void forEach(int count, Consumer<Dice> property) {
        for (int seed = 1; seed <= count; seed++) {
            try {
                property.accept(new Dice(seed));
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("Failed with seed " + seed + ": " + failure, failure);
            }
        }
    }

    /** A copy with a few bits flipped, bytes replaced, or its end cut off. */
    public static byte[] mutate(byte[] bytes, Dice dice) {
        byte[] copy = Arrays.copyOf(bytes, dice.chance(0.2) ? dice.below(bytes.length + 8) : bytes.length);
        for (int count = 1 + dice.below(3); count > 0 && copy.length > 0; count--) {
            int at = dice.below(copy.length);
            copy[at] = (byte) (dice.chance(0.6) ? copy[at] ^ (1 << dice.below(8)) : dice.chance(0.5) ? 0 : dice.next());
        }
        return copy;
    }
}
