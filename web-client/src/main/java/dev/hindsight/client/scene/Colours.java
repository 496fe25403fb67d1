package dev.hindsight.client.scene;

import dev.hindsight.engine.math.Numbers;

/** Colours as 0xRRGGBB, and those that the whole game shares. */
public final class Colours {
    public static final int WHITE = 0xffffff;
    public static final int SHELL = 0xe9edf2;
    public static final int STEEL = 0x8894a8;
    public static final int DARK = 0x3b4458;
    public static final int INK = 0x232939;
    public static final int AMBER = 0xffc23d;
    public static final int FIRE = 0xff8a2b;
    public static final int ICE = 0xa5ecff;
    public static final int VIOLET = 0xd98cff;
    public static final int WIND = 0xa8ffe6;
    public static final int HEALING = 0x7dff9c;

    private Colours() {}

    public static int mix(int from, int to, double amount) {
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |= (int) Numbers.lerp((from >> shift) & 255, (to >> shift) & 255, amount) << shift;
        }
        return mixed;
    }
}
