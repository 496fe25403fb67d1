package dev.hindsight.server.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * A few threads that tick every awake room each 16 ms. A thread gets a whole run of rooms before the next gets any, and from
 * there they are shared evenly. A {@link Timetable} spreads a thread's runs over the 16 ms.
 */
public final class TickThreads implements AutoCloseable {
    static final long TICK_NANOS = 16_000_000;
    /** A room that is further behind than this gives the time up, and its clients resynchronise. */
    private static final long LONGEST_CATCH_UP_NANOS = 16 * TICK_NANOS;

    private static final long STALLED_NANOS = TimeUnit.SECONDS.toNanos(5);
    private static final long SECOND_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Sockets need processor time too, so a thread counts as full well before it is. */
    private static final double FULL = 0.6;
    /** With fewer rooms than this, slow ticks come from a cold or busy machine, and not from too many rooms. */
    private static final int FEWEST_ROOMS_WHEN_FULL = 8;

    /** Rooms that are dear, as those with bots are, would be late in one run, so they go on to the next thread sooner. */
    private static final double LONG_RUN = 0.25;

    /** A crowd that comes all at once must not outrun the measuring of what its rooms cost. */
    private static final int MOST_UNMEASURED_ROOMS = 2;

    /**
     * The game and the kernel's sockets push each other out of the caches, so the rooms of a run all tick before any sends.
     * Once the first has waited this long, they send before another ticks.
     */
    static final long LONGEST_HOLD_NANOS = 2_000_000;

    interface Ticked {
        /** False when there is to be no further tick. It must not throw. */
        boolean tick(double dueMs);

        /** Sends what the last tick left waiting. It follows each tick but the last, and must not throw. */
        default void flush() {}
    }

    private final List<Lane> lanes = new ArrayList<>();
    private final Metrics metrics;
    private volatile boolean running = true;

    public TickThreads(int count, Metrics metrics) {
        this.metrics = metrics;
        long origin = System.nanoTime();
        for (int i = 0; i < count; i++) {
            lanes.add(new Lane("tick-" + i, new Timetable(origin + i * TICK_NANOS / count)));
        }
        lanes.forEach(lane -> lane.thread.start());
    }

    void add(Ticked room) {
        Lane lane = lanes.stream()
                .filter(Lane::hasShortRun)
                .findFirst()
                .orElseGet(() -> Collections.min(lanes, Comparator.comparingInt(each -> each.rooms.get())));
        lane.rooms.incrementAndGet();
        lane.arrivals.add(room);
        LockSupport.unpark(lane.thread);
    }

    /** Whether another room would make those that are there late. */
    boolean areFull() {
        return lanes.stream().allMatch(Lane::isFull);
    }

    public boolean areHealthy() {
        return lanes.stream()
                .allMatch(lane -> lane.thread.isAlive() && System.nanoTime() - lane.aliveNanos < STALLED_NANOS);
    }

    @Override
    public void close() {
        running = false;
        lanes.forEach(lane -> LockSupport.unpark(lane.thread));
    }

    private static final class Turn {
        final Ticked room;
        final int place;
        long dueNanos;

        // Of the last tick.
        long lateNanos;
        long tookNanos;

        Turn(Ticked room, int place, long dueNanos) {
            this.place = place;
            this.room = room;
            this.dueNanos = dueNanos;
        }
    }

    private final class Lane {
        final Thread thread;
        final AtomicInteger rooms = new AtomicInteger();
        final Queue<Ticked> arrivals = new ConcurrentLinkedQueue<>();
        volatile long aliveNanos = System.nanoTime();
        /** Of the last second. */
        private volatile double busyShare;

        private volatile int measuredRooms;

        private long secondBeganNanos = aliveNanos;
        private long busyNanos;
        private int roomsAsSecondBegan;
        /** The oldest room comes first. */
        private final List<Turn> turns = new ArrayList<>();

        /** Those that have ticked and not yet sent, and when the first of them was done. */
        private final List<Turn> holding = new ArrayList<>();

        private long holdingSinceNanos;
        private final Timetable timetable;

        Lane(String name, Timetable timetable) {
            this.timetable = timetable;
            thread = new Thread(this::run, name);
            thread.setDaemon(true);
        }

        boolean hasShortRun() {
            return rooms.get() < Timetable.ROOMS_PER_RUN && busyShare < LONG_RUN;
        }

        boolean isFull() {
            int count = rooms.get();
            return count >= FEWEST_ROOMS_WHEN_FULL
                    && (busyShare > FULL || count >= measuredRooms + MOST_UNMEASURED_ROOMS);
        }

        private void run() {
            while (running) {
                // A call, since the JIT compiler takes a minute to notice a loop that turns so slowly.
                step(System.nanoTime());
            }
        }

        private void step(long now) {
            aliveNanos = now;
            if (now - secondBeganNanos > SECOND_NANOS) {
                beginSecond(now);
            }
            Ticked arrival = arrivals.poll();
            if (arrival != null) {
                int place = timetable.take();
                turns.add(new Turn(arrival, place, timetable.dueNanos(place, now)));
            }
            Turn turn = next(now);
            if (turn != null && turn.dueNanos - now <= 0 && mayJoinRun(turn, now)) {
                take(turn, now);
            } else if (!holding.isEmpty()) {
                flush();
            } else if (arrival == null) {
                LockSupport.parkNanos(turn == null ? SECOND_NANOS : turn.dueNanos - now);
            }
        }

        private void beginSecond(long now) {
            busyShare = busyNanos / (double) (now - secondBeganNanos);
            measuredRooms = Math.min(roomsAsSecondBegan, turns.size());
            roomsAsSecondBegan = turns.size();
            secondBeganNanos = now;
            busyNanos = 0;
        }

        /**
         * Of the rooms that are due, the oldest, so that a rush of new ones cannot slow a match in play. A room that is about to
         * give time up goes before them, so none stops altogether. With none due, the one that will be next.
         */
        private @Nullable Turn next(long now) {
            Turn earliest = null;
            Turn oldestDue = null;
            for (int index = turns.size() - 1; index >= 0; index--) {
                Turn turn = turns.get(index);
                earliest = earliest == null || turn.dueNanos - earliest.dueNanos < 0 ? turn : earliest;
                oldestDue = now - turn.dueNanos >= 0 ? turn : oldestDue;
            }
            boolean overdue = earliest != null && now - earliest.dueNanos > LONGEST_CATCH_UP_NANOS;
            return oldestDue == null || overdue ? earliest : oldestDue;
        }

        private boolean mayJoinRun(Turn turn, long now) {
            return holding.isEmpty() || (now - holdingSinceNanos < LONGEST_HOLD_NANOS && !holding.contains(turn));
        }

        private void take(Turn turn, long now) {
            long late = now - turn.dueNanos;
            boolean goesOn = turn.room.tick(ServerClock.millisAt(turn.dueNanos));
            turn.lateNanos = late;
            turn.tookNanos = System.nanoTime() - now;
            if (goesOn) {
                turn.dueNanos += TICK_NANOS * (late > LONGEST_CATCH_UP_NANOS ? late / TICK_NANOS : 1);
                holdingSinceNanos = holding.isEmpty() ? now + turn.tookNanos : holdingSinceNanos;
                holding.add(turn);
            } else {
                turns.remove(turn);
                timetable.free(turn.place);
                rooms.decrementAndGet();
                count(turn);
            }
        }

        private void flush() {
            for (Turn turn : holding) {
                long began = System.nanoTime();
                turn.room.flush();
                turn.tookNanos += System.nanoTime() - began;
                count(turn);
            }
            holding.clear();
        }

        private void count(Turn turn) {
            busyNanos += turn.tookNanos;
            metrics.ticked(turn.lateNanos, turn.tookNanos);
        }
    }
}
