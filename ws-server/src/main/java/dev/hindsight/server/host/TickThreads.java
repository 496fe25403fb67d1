package dev.hindsight.server.host;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/**
 * A few threads that tick every awake room each 16 ms. Rooms are spread over the threads and over the 16 ms, so that none
 * waits for another's turn.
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

    interface Ticked {
        /** False when there is to be no further tick. It must not throw. */
        boolean tick(double dueMs);
    }

    private final List<Lane> lanes = new ArrayList<>();
    private final Metrics metrics;
    private volatile boolean running = true;

    public TickThreads(int count, Metrics metrics) {
        this.metrics = metrics;
        for (int i = 0; i < count; i++) {
            lanes.add(new Lane("tick-" + i));
        }
        lanes.forEach(lane -> lane.thread.start());
    }

    void add(Ticked room) {
        Lane lane = Collections.min(lanes, Comparator.comparingInt(each -> each.rooms.get()));
        lane.rooms.incrementAndGet();
        lane.arrivals.add(room);
        LockSupport.unpark(lane.thread);
    }

    /** Whether another room would make those that are there late. */
    boolean areFull() {
        return lanes.stream().allMatch(lane -> lane.rooms.get() >= FEWEST_ROOMS_WHEN_FULL && lane.busyShare > FULL);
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
        long dueNanos;

        Turn(Ticked room, long dueNanos) {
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
        volatile double busyShare;

        private long secondBeganNanos = aliveNanos;
        private long busyNanos;
        private final Queue<Turn> turns = new PriorityQueue<>((a, b) -> Long.signum(a.dueNanos - b.dueNanos));

        Lane(String name) {
            thread = new Thread(this::run, name);
            thread.setDaemon(true);
        }

        private void run() {
            while (running) {
                long now = System.nanoTime();
                aliveNanos = now;
                if (now - secondBeganNanos > SECOND_NANOS) {
                    busyShare = busyNanos / (double) (now - secondBeganNanos);
                    secondBeganNanos = now;
                    busyNanos = 0;
                }
                Ticked arrival = arrivals.poll();
                if (arrival != null) {
                    turns.add(new Turn(arrival, now + middleOfWidestGap(now)));
                }
                Turn turn = turns.peek();
                if (turn == null || turn.dueNanos - now > 0) {
                    LockSupport.parkNanos(arrival != null ? 0 : turn == null ? SECOND_NANOS : turn.dueNanos - now);
                } else {
                    take(turns.remove(), now);
                }
            }
        }

        private void take(Turn turn, long now) {
            long late = now - turn.dueNanos;
            if (turn.room.tick(ServerClock.millisAt(turn.dueNanos))) {
                turn.dueNanos += TICK_NANOS * (late > LONGEST_CATCH_UP_NANOS ? late / TICK_NANOS : 1);
                turns.add(turn);
            } else {
                rooms.decrementAndGet();
            }
            long took = System.nanoTime() - now;
            busyNanos += took;
            metrics.ticked(late, took);
        }

        private long middleOfWidestGap(long now) {
            long[] phases = turns.stream()
                    .mapToLong(turn -> Math.floorMod(turn.dueNanos - now, TICK_NANOS))
                    .sorted()
                    .toArray();
            long widest = 0;
            long middle = 0;
            for (int i = 0; i < phases.length; i++) {
                long gap = (i + 1 < phases.length ? phases[i + 1] : phases[0] + TICK_NANOS) - phases[i];
                if (gap > widest) {
                    widest = gap;
                    middle = phases[i] + gap / 2;
                }
            }
            return middle % TICK_NANOS;
        }
    }
}
