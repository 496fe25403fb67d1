package dev.hindsight.engine.browser;

/** The check that the {@code CheckIndexes} compiler plug-in puts before each array access. */
public final class Indexes {
    private Indexes() {}

    public static int check(int index, int length) {
        if (index < 0 || index >= length) {
            throw new ArrayIndexOutOfBoundsException(index);
        }
        return index;
    }
}
