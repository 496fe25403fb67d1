package dev.hindsight.server.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.server.Waits;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TickThreadsTest {
    private record Turn(String thread, double dueMs) {}

    @Test
    void eachRoomKeepsToOneThreadAndTheThreadsStartHalfATickApart() {
        List<List<Turn>> rooms =
                Stream.<List<Turn>>generate(CopyOnWriteArrayList::new).limit(12).toList();
        try (TickThreads threads = new TickThreads(2, new Metrics())) {
            for (List<Turn> turns : rooms) {
                threads.add(dueMs -> turns.add(new Turn(Thread.currentThread().getName(), dueMs)));
            }
            Waits.until("every room has ticked", () -> rooms.stream().allMatch(turns -> turns.size() >= 5));
        }

        assertThat(rooms)
                .allMatch(turns -> turns.stream().map(Turn::thread).distinct().count() == 1);
        // The times are those at which ticks were due, so a busy machine does not change them.
        double firstMs = rooms.get(0).get(0).dueMs();
        assertThat(rooms.stream()
                        .map(turns ->
                                Math.floorMod(Math.round(100 * (turns.get(0).dueMs() - firstMs)), 100 * Ticks.MS)))
                .as("hundredths of a millisecond after the first room")
                .containsExactly(0, 16, 32, 48, 64, 800, 816, 832, 848, 864, 800, 0);
    }

    @Test
    void aThreadWhoseRunIsLongLeavesNewRoomsToTheNext() {
        AtomicInteger slowTicks = new AtomicInteger();
        List<String> threadsOfNewRoom = new CopyOnWriteArrayList<>();
        try (TickThreads threads = new TickThreads(2, new Metrics())) {
            threads.add(dueMs -> {
                LockSupport.parkNanos(TickThreads.TICK_NANOS * 3 / 4);
                return slowTicks.incrementAndGet() > 0;
            });
            Waits.until("a whole second has been measured", () -> slowTicks.get() > Ticks.seconds(2.1));
            threads.add(dueMs -> threadsOfNewRoom.add(Thread.currentThread().getName()));
            Waits.until("the new room has ticked", () -> !threadsOfNewRoom.isEmpty());
        }
        assertThat(threadsOfNewRoom).containsOnly("tick-1");
    }

    @Test
    void aBurstOfRoomsFillsAThreadUntilTheyAreSeenToBeCheap() {
        CountDownLatch held = new CountDownLatch(1);
        try (TickThreads threads = new TickThreads(1, new Metrics())) {
            // The first tick holds the thread, so that nothing is measured however slowly this test runs.
            for (int room = 0; room < 8; room++) {
                assertThat(threads.areFull()).isFalse();
                threads.add(dueMs -> passes(held));
            }
            assertThat(threads.areFull()).isTrue();

            held.countDown();
            Waits.until("the thread takes rooms again", () -> !threads.areFull());
        }
    }

    @Test
    void anOverloadedThreadSlowsItsNewestRoomsAndStopsNone() {
        List<AtomicInteger> ticks = Stream.generate(AtomicInteger::new).limit(4).toList();
        try (TickThreads threads = new TickThreads(1, new Metrics())) {
            for (AtomicInteger count : ticks) {
                threads.add(dueMs -> {
                    LockSupport.parkNanos(TickThreads.TICK_NANOS * 2 / 3);
                    return count.incrementAndGet() > 0;
                });
            }
            Waits.until("the newest room has ticked", () -> ticks.get(3).get() >= 5);
        }
        assertThat(ticks.get(0).get()).isGreaterThan(2 * ticks.get(3).get());
    }

    /** A capital letter is a room's tick, and a small one its sending. */
    @Test
    @SuppressWarnings("JdkObsolete") // Two threads share the log.
    void aRunOfRoomsTicksBeforeAnySendsUnlessOneIsSlow() {
        StringBuffer log = new StringBuffer();
        try (TickThreads threads = new TickThreads(1, new Metrics())) {
            threads.add(logged('A', 200_000, log));
            threads.add(logged('B', 200_000, log));
            threads.add(logged('C', TickThreads.LONGEST_HOLD_NANOS, log));
            threads.add(logged('D', 0, log));
            Waits.until("a run has held its snapshots", () -> log.length() > 200 && log.indexOf("ABCabcDd") >= 0);
        }
        assertThat(log.toString())
                .as("a tick while a room waits behind the slow one")
                .doesNotContainPattern("[A-D]C[A-D]");
        assertThat(log.toString().replaceAll("[^Aa]", "")).matches("(Aa)+A?");
    }

    private static TickThreads.Ticked logged(char name, long tickNanos, StringBuffer log) {
        return new TickThreads.Ticked() {
            @Override
            public boolean tick(double dueMs) {
                log.append(name);
                long began = System.nanoTime();
                while (System.nanoTime() - began < tickNanos) {
                    Thread.onSpinWait();
                }
                return true;
            }

            @Override
            public void flush() {
                log.append(Character.toLowerCase(name));
            }
        };
    }

    private static boolean passes(CountDownLatch gate) {
        try {
            gate.await();
            return true;
        } catch (InterruptedException e) {
            return false;
        }
    }
}
