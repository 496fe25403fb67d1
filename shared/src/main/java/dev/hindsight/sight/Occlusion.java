package dev.hindsight.sight;

import dev.hindsight.engine.math.Numbers;

/**
 * Proves that no line from one box to another is clear. It samples no rays, so it cannot miss a slit: slice by slice, it
 * keeps the lines that pass through the rectangle around what is open, until none is left.
 */
final class Occlusion {
    /** A confined box ends this far short of its wall's slice, so that the slice lies outside it. */
    private static final double GAP_METRES = 0.01;

    /** Further than this from both ends, every second slice is enough to meet a wall of half a metre. */
    private static final int NEAR_SLICES = 6;

    private final Occluders occluders;
    /** The slice that ended the last search, as its index times 3 plus its axis; negative for none. It is tried first. */
    int lastWall = -1;

    private final Box room = new Box();
    private final LineSet across = new LineSet();
    private final LineSet up = new LineSet();

    Occlusion(Occluders occluders) {
        this.occluders = occluders;
    }

    /** False when in doubt. */
    boolean separates(Box a, Box b) {
        if (lastWall >= 0 && separatesAlong(lastWall % 3, a, b, lastWall / 3 - NEAR_SLICES, lastWall / 3)) {
            return true;
        }
        int longer = gap(a, b, 0) > gap(a, b, 2) ? 0 : 2;
        return separatesAlong(longer, a, b) || separatesAlong(2 - longer, a, b) || separatesAlong(1, a, b);
    }

    private static double gap(Box a, Box b, int axis) {
        return Numbers.max(b.min[axis] - a.max[axis], a.min[axis] - b.max[axis]);
    }

    private boolean separatesAlong(int axis, Box a, Box b) {
        return separatesAlong(axis, a, b, 0, Integer.MAX_VALUE);
    }

    private boolean separatesAlong(int axis, Box a, Box b, int fromSlice, int toSlice) {
        double gap = gap(a, b, axis);
        if (gap <= 0) {
            return false;
        }
        Box near = a.min[axis] < b.min[axis] ? a : b;
        Box far = a.min[axis] < b.min[axis] ? b : a;
        start(across, axis, Occluders.across(axis), near, far);
        start(up, axis, Occluders.up(axis), near, far);
        int first = Math.max(occluders.cellAt(axis, near.max[axis] + occluders.cell / 2), fromSlice);
        int last = Math.min(occluders.cellAt(axis, far.min[axis] - occluders.cell / 2), toSlice);

        for (int index = first;
                index <= last;
                index += index - first < NEAR_SLICES || last - index <= NEAR_SLICES ? 1 : 2) {
            // In a run of equal slices, as through one thick wall, the two ends say nearly all.
            int[] bits = occluders.slice(axis, index);
            boolean within = index > first
                    && index < last
                    && bits == occluders.slice(axis, index - 2)
                    && bits == occluders.slice(axis, index + 2);
            if (!within && stops(axis, index, near, gap)) {
                lastWall = index * 3 + axis;
                return true;
            }
        }
        return false;
    }

    private boolean stops(int axis, int index, Box near, double gap) {
        int[] bits = occluders.slice(axis, index);
        return bits != null && !passes(axis, bits, (planeOf(axis, index) - near.max[axis]) / gap);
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

    /** Returns whether any line is left after this slice. Most slices are open at the edges, so the search starts there. */
    private boolean passes(int axis, int[] bits, double share) {
        int u = Occluders.across(axis);
        int v = Occluders.up(axis);
        across.spanAt(share);
        up.spanAt(share);
        int from = occluders.cellAt(u, across.low);
        int to = occluders.cellAt(u, across.high);
        int firstRow = occluders.cellAt(v, up.low);
        int lastRow = occluders.cellAt(v, up.high);
        while (lastRow >= firstRow && occluders.firstOpen(axis, bits, lastRow, from, to) > to) {
            lastRow--;
        }
        if (lastRow < firstRow) {
            return false;
        }
        while (occluders.firstOpen(axis, bits, firstRow, from, to) > to) {
            firstRow++;
        }
        int firstColumn = to + 1;
        int lastColumn = from - 1;
        for (int row = lastRow; row >= firstRow && (firstColumn > from || lastColumn < to); row--) {
            int open = occluders.firstOpen(axis, bits, row, from, to);
            if (open <= to) {
                firstColumn = Math.min(firstColumn, open);
                lastColumn = Math.max(lastColumn, occluders.lastOpen(axis, bits, row, to));
            }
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
