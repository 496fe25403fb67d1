package dev.hindsight.level;

import dev.hindsight.level.geometry.Trace;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;

/** Every place, a metre apart, that a hero who could fly would reach from the first spawn. */
final class Airspace {
    private static final int[][] WAYS = {{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}, {0, -1, 0}};

    /** Keeps feet clear of floors that are at whole metres. */
    private static final double LIFT = 0.1;

    record Cell(int x, int y, int z) {
        Cell plus(int[] way) {
            return new Cell(x + way[0], y + way[1], z + way[2]);
        }
    }

    private final Level level;
    private final Trace trace = new Trace();
    private final Cell start;
    private final Set<Cell> cells;

    Airspace(Level level) {
        this.level = level;
        Spawn spawn = level.spawns().get(0);
        start = new Cell((int) Math.round(spawn.x()), (int) Math.round(spawn.y()), (int) Math.round(spawn.z()));
        cells = flood((from, to) -> !isOutside(from) && isClear(from, to));
    }

    Set<Cell> cells() {
        return cells;
    }

    /** A few of the places beyond the map's bounds that were reached. */
    List<Cell> leaks() {
        return cells.stream().filter(this::isOutside).limit(10).toList();
    }

    /** A few of the places from which walking, falling and jumping up a metre do not lead back to the spawn. */
    List<Cell> traps() {
        Set<Cell> safe = flood((to, from) -> cells.contains(from)
                && isClear(from, to)
                && (to.y <= from.y || !isClear(from, new Cell(from.x, from.y - 1, from.z))));
        return cells.stream().filter(cell -> !safe.contains(cell)).limit(10).toList();
    }

    private Set<Cell> flood(BiPredicate<Cell, Cell> spreads) {
        Set<Cell> reached = new HashSet<>(List.of(start));
        ArrayDeque<Cell> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            Cell cell = open.poll();
            for (int[] way : WAYS) {
                Cell next = cell.plus(way);
                if (!reached.contains(next) && spreads.test(cell, next)) {
                    reached.add(next);
                    open.add(next);
                }
            }
        }
        return reached;
    }

    private boolean isOutside(Cell cell) {
        return !level.bounds().meets(cell.x, cell.y, cell.z, 0, 0);
    }

    private boolean isClear(Cell from, Cell to) {
        trace.reset();
        level.geometry()
                .sweep(
                        from.x,
                        from.y + LIFT + Walker.HALF_HEIGHT,
                        from.z,
                        to.x - from.x,
                        to.y - from.y,
                        to.z - from.z,
                        Walker.HALF_WIDTH,
                        Walker.HALF_HEIGHT,
                        trace);
        return trace.fraction == 1 && !trace.startedInside;
    }
}
