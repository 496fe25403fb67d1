package dev.hindsight.server.host;

import dev.hindsight.engine.jetty.ServerClock;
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
 * A few threads that tick every awake room each 16 ms. They share the rooms evenly, and {@link TickPhases} spreads a
 * thread's rooms over the 16 ms. A room sends within its own tick.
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

    /** A crowd that comes all at once must not outrun the measuring of what its rooms cost. */
    private static final int MOST_UNMEASURED_ROOMS = 2;

    interface Ticked {
        /** False when there is to be no further tick. It must not throw. */
        boolean tick(double dueMs);
    }

    private final List<Worker> workers = new ArrayList<>();
    private final Metrics metrics;
    private volatile boolean running = true;

    public TickThreads(int count, Metrics metrics) {
        this.metrics = metrics;
        long origin = System.nanoTime();
        for (int i = 0; i < count; i++) {
            // An odd divisor keeps one thread's halves, quarters and eighths of a tick off another's.
            workers.add(new Worker("tick-" + i, new TickPhases(origin + i * TICK_NANOS / (count | 1))));
        }
        workers.forEach(worker -> worker.thread.start());
    }

    synchronized void add(Ticked room) {
        Worker worker = Collections.min(workers, Comparator.comparingInt(each -> each.rooms.get()));
        worker.rooms.incrementAndGet();
        worker.arrivals.add(room);
        LockSupport.unpark(worker.thread);
    }

    /** Whether another room would make those that are there late. */
    boolean areFull() {
        return workers.stream().allMatch(Worker::isFull);
    }

    public boolean areHealthy() {
        return workers.stream()
                .allMatch(worker -> worker.thread.isAlive() && System.nanoTime() - worker.aliveNanos < STALLED_NANOS);
    }

    @Override
    public void close() {
        running = false;
        workers.forEach(worker -> LockSupport.unpark(worker.thread));
    }

    private static final class Scheduled {
        final Ticked room;
        final int slot;
        long dueNanos;

        Scheduled(Ticked room, int slot, long dueNanos) {
            this.slot = slot;
            this.room = room;
            this.dueNanos = dueNanos;
        }
    }

    private final class Worker {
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
        private final List<Scheduled> schedule = new ArrayList<>();

        private final TickPhases phases;

        Worker(String name, TickPhases phases) {
            this.phases = phases;
            thread = new Thread(this::run, name);
            thread.setDaemon(true);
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
                int slot = phases.take();
                schedule.add(new Scheduled(arrival, slot, phases.dueNanos(slot, now)));
            }
            Scheduled entry = next(now);
            if (entry != null && entry.dueNanos - now <= 0) {
                tick(entry, now);
            } else if (arrival == null) {
                LockSupport.parkNanos(entry == null ? SECOND_NANOS : entry.dueNanos - now);
            }
        }

        private void beginSecond(long now) {
            busyShare = busyNanos / (double) (now - secondBeganNanos);
            measuredRooms = Math.min(roomsAsSecondBegan, schedule.size());
            roomsAsSecondBegan = schedule.size();
            secondBeganNanos = now;
            busyNanos = 0;
        }

        /**
         * Of the rooms that are due, the oldest, so that a rush of new ones cannot slow a match in play. A room that is about to
         * give time up goes before them, so none stops altogether. With none due, the one that will be next.
         */
        private @Nullable Scheduled next(long now) {
            Scheduled earliest = null;
            Scheduled oldestDue = null;
            for (int index = schedule.size() - 1; index >= 0; index--) {
                Scheduled entry = schedule.get(index);
                earliest = earliest == null || entry.dueNanos - earliest.dueNanos < 0 ? entry : earliest;
                oldestDue = now - entry.dueNanos >= 0 ? entry : oldestDue;
            }
            boolean overdue = earliest != null && now - earliest.dueNanos > LONGEST_CATCH_UP_NANOS;
            return oldestDue == null || overdue ? earliest : oldestDue;
        }

        private void tick(Scheduled entry, long now) {
            long late = now - entry.dueNanos;
            if (entry.room.tick(ServerClock.millisAt(entry.dueNanos))) {
                entry.dueNanos += TICK_NANOS * (late > LONGEST_CATCH_UP_NANOS ? late / TICK_NANOS : 1);
            } else {
                schedule.remove(entry);
                phases.free(entry.slot);
                rooms.decrementAndGet();
            }
            long took = System.nanoTime() - now;
            busyNanos += took;
            metrics.ticked(late, took);
        }
    }
}
