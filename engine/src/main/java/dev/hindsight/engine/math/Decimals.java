package dev.hindsight.engine.math;

/** Reads decimal numbers with exact operations only, so that every target gets the same bits. */
public final class Decimals {
    /** Fifteen digits fit a double exactly. Later ones are dropped. */
    private static final double FULL_MANTISSA = 1e14;

    private static final int LARGEST_EXPONENT = 60;

    private Decimals() {}

    /** NaN for anything but a number of a sane size. */
    public static double parse(String text) {
        byte[] ascii = new byte[text.length()];
        for (int at = 0; at < ascii.length; at++) {
            ascii[at] = (byte) Math.min(text.charAt(at), Byte.MAX_VALUE);
        }
        return parse(ascii, 0, ascii.length);
    }

    /** The same, for a range of ASCII text. */
    public static double parse(byte[] text, int from, int to) {
        int at = from < to && (text[from] == '-' || text[from] == '+') ? from + 1 : from;
        double mantissa = 0;
        int exponent = 0;
        boolean hasDigit = false;
        boolean pastPoint = false;
        for (; at < to && (isDigit(text[at]) || (text[at] == '.' && !pastPoint)); at++) {
            if (text[at] == '.') {
                pastPoint = true;
            } else if (mantissa < FULL_MANTISSA) {
                mantissa = mantissa * 10 + (text[at] - '0');
                exponent -= pastPoint ? 1 : 0;
                hasDigit = true;
            } else if (!pastPoint) {
                exponent++;
            }
        }
        double written = at == to ? 0 : text[at] == 'e' || text[at] == 'E' ? exponent(text, at + 1, to) : Double.NaN;
        if (!hasDigit || Double.isNaN(written) || exponent + written > LARGEST_EXPONENT) {
            return Double.NaN;
        }
        double value = scaled(mantissa, exponent + (int) written);
        return text[from] == '-' ? 0.0 - value : value;
    }

    private static double exponent(byte[] text, int from, int to) {
        int at = from < to && (text[from] == '-' || text[from] == '+') ? from + 1 : from;
        if (at == to || to - at > 4) {
            return Double.NaN;
        }
        int value = 0;
        for (; at < to; at++) {
            if (!isDigit(text[at])) {
                return Double.NaN;
            }
            value = value * 10 + (text[at] - '0');
        }
        return text[from] == '-' ? -value : value;
    }

    private static double scaled(double mantissa, int exponent) {
        if (exponent < -LARGEST_EXPONENT) {
            return 0;
        }
        double power = 1;
        for (int i = Math.abs(exponent); i > 0; i--) {
            power *= 10;
        }
        return exponent < 0 ? mantissa / power : mantissa * power;
    }

    private static boolean isDigit(byte letter) {
        return letter >= '0' && letter <= '9';
    }
}
