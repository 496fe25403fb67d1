package dev.hindsight.client.input;

import dev.hindsight.engine.math.Numbers;

/**
 * Some browsers now and then report one huge movement of a locked mouse. A sudden large delta is held back for one event:
 * a real flick goes on in the same direction and gets it back, while a spike stands alone and is dropped.
 */
final class SpikeFilter {
    private static final double SUSPECT_PIXELS = 350;
    private static final double SUSPECT_RATIO = 6;

    /** What is left of the last movement after filtering. */
    double x;

    double y;

    private double heldX;
    private double heldY;
    private double lastSize;

    void accept(double dx, double dy) {
        double size = Numbers.length(dx, dy);
        double heldSize = Numbers.length(heldX, heldY);
        boolean continuesFlick = heldSize > 0 && size * SUSPECT_RATIO > heldSize && dx * heldX + dy * heldY > 0;
        boolean suspect = !continuesFlick && size > SUSPECT_PIXELS && size > lastSize * SUSPECT_RATIO;
        x = suspect ? 0 : continuesFlick ? dx + heldX : dx;
        y = suspect ? 0 : continuesFlick ? dy + heldY : dy;
        heldX = suspect ? dx : 0;
        heldY = suspect ? dy : 0;
        if (!suspect) {
            lastSize = size;
        }
    }
}
