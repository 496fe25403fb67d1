package dev.hindsight.sight;

import dev.hindsight.engine.math.Numbers;

/**
 * Proves that no line from one box to another is clear. It samples no rays, so it cannot miss a slit: slice by slice, it
 * keeps the lines that pass through the rectangle around what is open, until none is left.
 */
final class Occlusion {
    /** A confined box ends this far short of its wall's slice, so that the slice lies outside it. */
    private static final double GAP_METRES = 0.01;

    private final Occluders occluders;
    private final Box room = new Box();
    private final LineSet across = new LineSet();
    private final LineSet up = new LineSet();

    Occlusion(Occluders occluders) {
        this.occluders = occluders;
    }

    /** False when in doubt. */
    boolean separates(Box a, Box b) {
        int longer = gap(a, b, 0) > gap(a, b, 2) ? 0 : 2;
        return separatesAlong(longer, a, b) || separatesAlong(2 - longer, a, b) || separatesAlong(1, a, b);
    }

    private static double gap(Box a, Box b, int axis) {
        return Numbers.max(b.min[axis] - a.max[axis], a.min[axis] - b.max[axis]);
    }

    private boolean separatesAlong(int axis, Box a, Box b) {
        double gap = gap(a, b, axis);
        if (gap <= 0) {
            return false;
        }
        Box near = a.min[axis] < b.min[axis] ? a : b;
        Box far = a.min[axis] < b.min[axis] ? b : a;
        start(across, axis, Occluders.across(axis), near, far);
        start(up, axis, Occluders.up(axis), near, far);
        int first = occluders.cellAt(axis, near.max[axis] + occluders.cell / 2);
        int last = occluders.cellAt(axis, far.min[axis] - occluders.cell / 2);
        for (int index = first; index <= last; index++) {
            int[] bits = occluders.slice(axis, index);
            // In a run of equal slices, as through one thick wall, the two ends say nearly all.
            boolean within = index > first
                    && index < last
                    && bits == occluders.slice(axis, index - 1)
                    && bits == occluders.slice(axis, index + 1);
            double share = (planeOf(axis, index) - near.max[axis]) / gap;
            if (bits != null && !within && !passes(axis, bits, share)) {
                return true;
            }
        }
        return false;
    }

    /** The lines are measured on the two faces that look at each other, which a slanting line crosses outside its box. */
    private static void start(LineSet lines, int axis, int side, Box near, Box far) {
        double nearShare = (near.max[axis] - near.min[axis]) / (far.min[axis] - near.min[axis]);
        double farShare = (far.max[axis] - far.min[axis]) / (far.max[axis] - near.max[axis]);
        lines.reset(
                near.min[side] + Numbers.min(far.min[side] - near.min[side], 0) * nearShare,
                near.max[side] + Numbers.max(far.max[side] - near.max[side], 0) * nearShare,
                far.min[side] + Numbers.min(near.min[side] - far.min[side], 0) * farShare,
                far.max[side] + Numbers.max(near.max[side] - far.max[side], 0) * farShare);
    }

    /** Returns whether any line is left after this slice. */
    private boolean passes(int axis, int[] bits, double share) {
        int u = Occluders.across(axis);
        int v = Occluders.up(axis);
        across.spanAt(share);
        up.spanAt(share);
        int from = occluders.cellAt(u, across.low);
        int to = occluders.cellAt(u, across.high);
        int firstRow = Integer.MAX_VALUE;
        int lastRow = Integer.MIN_VALUE;
        int firstColumn = to + 1;
        int lastColumn = from - 1;
        for (int row = occluders.cellAt(v, up.low), end = occluders.cellAt(v, up.high); row <= end; row++) {
            int open = occluders.firstOpen(axis, bits, row, from, to);
            if (open <= to) {
                firstRow = Math.min(firstRow, row);
                lastRow = row;
                firstColumn = Math.min(firstColumn, open);
                lastColumn = lastColumn == to ? to : Math.max(lastColumn, occluders.lastOpen(axis, bits, row, to));
            }
        }
        if (firstRow > lastRow) {
            return false;
        }
        across.keepWithin(share, occluders.startOf(u, firstColumn), occluders.startOf(u, lastColumn + 1));
        up.keepWithin(share, occluders.startOf(v, firstRow), occluders.startOf(v, lastRow + 1));
        return !across.isEmpty() && !up.isEmpty();
    }

    /**
     * Cuts a box down to the room that a point inside it is in. The room grows from the point, and each of its sides stops only
     * at a slice that covers that whole side, so nothing that can be reached within the box is cut off.
     */
    void confine(Box box, double x, double y, double z) {
        room.around(x, y, z, 0, 0, 0);
        for (int axis = 0, atRest = 0; atRest < 3; axis = (axis + 1) % 3) {
            double min = room.min[axis];
            double max = room.max[axis];
            room.min[axis] = reachDown(room, axis, min, box.min[axis]);
            room.max[axis] = reachUp(room, axis, max, box.max[axis]);
            atRest = room.min[axis] == min && room.max[axis] == max ? atRest + 1 : 1;
        }
        box.clear();
        box.include(room);
    }

    /** Cuts a box off at a floor and a ceiling that span it, as seen from a height inside it. */
    void confineHeight(Box box, double y) {
        box.min[1] = reachDown(box, 1, y, box.min[1]);
        box.max[1] = reachUp(box, 1, y, box.max[1]);
    }

    /** How far one gets along an axis, short of a limit and of the first slice that covers a box's cross-section. */
    private double reachUp(Box box, int axis, double from, double limit) {
        for (int index = occluders.cellAt(axis, from + occluders.cell / 2); planeOf(axis, index) <= limit; index++) {
            if (occluders.covers(axis, index, box)) {
                return Numbers.max(planeOf(axis, index) - GAP_METRES, from);
            }
        }
        return Numbers.max(limit, from);
    }

    private double reachDown(Box box, int axis, double from, double limit) {
        for (int index = occluders.cellAt(axis, from + occluders.cell / 2) - 1;
                planeOf(axis, index) >= limit;
                index--) {
            if (occluders.covers(axis, index, box)) {
                return Numbers.min(planeOf(axis, index) + GAP_METRES, from);
            }
        }
        return Numbers.min(limit, from);
    }

    private double planeOf(int axis, int index) {
        return occluders.startOf(axis, index) + occluders.cell / 2;
    }
}
