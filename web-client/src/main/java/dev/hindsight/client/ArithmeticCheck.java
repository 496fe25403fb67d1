package dev.hindsight.client;

import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Hashes;

/**
 * Shows that the compiler plug-ins took effect, chiefly by nested expressions whose last bits depend on their grouping.
 * A long simulation can agree between targets by luck while a compiler regroups sums; this cannot. The remainder
 * operator is left out: on doubles it is inexact in WebAssembly, so the simulation must not use it.
 */
public final class ArithmeticCheck {
    private static final int ROUNDS = 200;

    private ArithmeticCheck() {}

    public static String hash() {
        Dice dice = new Dice(1);
        int hash = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (double value : evaluate(roll(dice), roll(dice), roll(dice), roll(dice), roll(dice), roll(dice))) {
                long bits = Double.doubleToLongBits(value);
                hash = Hashes.mix(Hashes.mix(hash, (int) bits), (int) (bits >>> 32));
            }
        }
        return Hashes.hex(Hashes.mix(hash, refusedIndexes(dice)));
    }

    /** Left to itself, JavaScript reads and writes past the end of an array without a word. */
    private static int refusedIndexes(Dice dice) {
        int[] cells = new int[4];
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            try {
                cells[dice.below(8) - 2] = cells[dice.below(8) - 2] + 1;
            } catch (ArrayIndexOutOfBoundsException expected) {
                refused++;
            }
        }
        return refused;
    }

    private static double roll(Dice dice) {
        return dice.between(0.1, 97.3) / 7;
    }

    private static double[] evaluate(double a, double b, double c, double d, double e, double f) {
        return new double[] {
            a + (b + c),
            a * (b * c),
            a + (b - c),
            a - (b + c),
            a - (b - c),
            a * (b / c),
            a / (b * c),
            a / (b / c),
            (a + b) + (c + d),
            (a * b) * (c * d),
            a * b + (c * d + e * f),
            a + -(b + c),
            Math.sqrt(a * (b * c)) + (d + e),
            ((d / (b + a)) / ((e + a) * (a - f))) - ((d * (b + e)) + ((a + a) - (b + b))),
            (b + (d / (c * d))) * (c + ((e * f) + (a / c))),
            (((a * c) + (d + a)) * ((e * a) - (f * b))) * (a - ((e * c) + (e * f))),
            ((c + (b - c)) + (c * (c / b))) * (f + ((f * a) / (a + b))),
            (((f + a) / (b * b)) * (f / (b * d))) / (a * ((e + b) * (d - f))),
            (((a * d) * (f - d)) * (a * (e * e))) / (((c / a) + (d - c)) - ((e * a) / (c * f))),
            (((f / d) * (f * d)) * ((e - b) * (d + c))) * (f / ((c + e) / (f - a))),
            e + (b * (f / (d / b))),
            b + (((d + d) + (f * e)) + (b + (a / c))),
            (f * ((a + c) - (e - c))) * (d * ((b * e) * (b * b))),
            (((e * e) / (d * c)) * (c * (c * b))) + (a * ((a + b) / (d * e))),
            ((d + (f * c)) + ((e - f) * (a - b))) - (((f - e) - (c + c)) * (a / (e + d))),
            (((c / b) - (f + e)) + ((d - e) * (a - f))) + ((f + (f + d)) + ((a / b) + (e + f))),
            c + ((e + (b + a)) / (a - (f - d))),
            c / (f + (a * (c * f))),
            (((f + c) / (e + e)) * (c - (c + c))) - (b - ((b / a) * (f / c))),
            a + (((c * a) + (e - f)) + (b * (f * a))),
            d + (((e * d) + (d * a)) * (f + (c + d))),
            e * (c * ((a / d) + (c + c))),
            f + ((f + (d * f)) * (a + (e + b))),
            e / (((c + c) / (b + b)) * (a + (f / c))),
            (((a + e) / (a - f)) + (d + (a + f))) + (d + (a * (d * c))),
            a / (f + ((a + c) - (e + b))),
            f - (d + ((e * d) - (f - a))),
            (b + ((d + c) * (e + a))) * (f * ((c - a) + (a * f))),
            (a * ((c * f) * (d + b))) + (f / ((d * e) + (a + c))),
            (((b * e) + (f - a)) + (f * (d / a))) + (c * ((e + d) * (a + f))),
            (a * ((b / a) + (d + f))) + ((b * (c * e)) * ((c + b) - (e / d))),
            (b + ((b + d) * (b + c))) * ((b - (a * e)) * (d - (f + a))),
            (((d - e) - (e / b)) - ((f - e) * (c + a))) - (c + ((c * f) - (a + a)))
        };
    }
}
