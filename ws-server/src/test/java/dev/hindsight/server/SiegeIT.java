package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.ecs.Ids;
import dev.hindsight.game.Game;
import dev.hindsight.math.Dice;
import dev.hindsight.room.Hello;
import dev.hindsight.server.http.Limits;
import dev.hindsight.server.load.LoadRun;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * A room of honest players, on a server with a heap of 256 MB. A thousand connections open together and say nothing.
 * Meanwhile 800 more come one after another, and stall, send rubbish, flood or vanish.
 */
class SiegeIT {
    private static final int HONEST = Ids.SEATS;
    private static final int HELD_OPEN = 1000;
    private static final int OF_EACH_KIND = 200;
    private static final byte[] HELLO = Hello.player("", "flint").toBytes(Game.STANDARD);
    private static final int PING_FRAME = 0x89;

    @Test
    void honestPlayersPlayOnAndMemoryReturns() throws Exception {
        try (RunningJar jar = new RunningJar();
                LoadRun honest = new LoadRun(jar.url, 1, "deathmatch", null)) {
            double heapBefore = jar.liveHeapMegabytes();
            CompletableFuture<Double> siege = CompletableFuture.supplyAsync(() -> besiege(jar));

            double fewestSnapshots = Double.MAX_VALUE;
            double mostStarved = 0;
            while (!siege.isDone()) {
                LoadRun.Report report = honest.measure(10, 0);
                fewestSnapshots = Math.min(fewestSnapshots, report.snapshotsPerSecond());
                mostStarved = Math.max(mostStarved, report.starvedPercent());
            }
            double heapDuring = siege.get();
            Waits.until(
                    "only the honest room is left",
                    () -> jar.metric("connections") == HONEST && jar.metric("rooms") == 1);
            double heapAfter = jar.liveHeapMegabytes();

            System.out.printf(
                    Locale.ROOT,
                    "At least %.1f snapshots a second, at most %.1f%% starved; live heap %.0f, %.0f and %.0f MB before, during and after%n",
                    fewestSnapshots,
                    mostStarved,
                    heapBefore,
                    heapDuring,
                    heapAfter);
            assertThat(honest.measure(1, 0).dropped()).isZero();
            // Rooms make up for late ticks, so a busy machine does not lower this. A room that is held up does.
            assertThat(fewestSnapshots).isGreaterThan(56);
            assertThat(heapAfter).isLessThan(heapBefore + 16);
            assertThat(jar.log()).doesNotContain("ERROR", "Exception");
        }
    }

    /** Gives the live heap once the last of them has come. */
    private static double besiege(RunningJar jar) {
        try {
            List<RawSocket> silent = openTogether(jar);
            Waits.until("a thousand are open together", () -> jar.metric("connections") == HONEST + HELD_OPEN);
            List<RawSocket> stalled = new ArrayList<>();
            for (int i = 0; i < OF_EACH_KIND; i++) {
                stalled.add(greeted(jar));
                sendRubbish(open(jar), new Dice(i));
                flood(greeted(jar));
                greeted(jar).close();
            }
            double heap = jar.liveHeapMegabytes();
            for (RawSocket socket : silent) {
                assertThat(socket.awaitClose().code()).isEqualTo(4408);
                socket.close();
            }
            Waits.until("the stalled are dropped", () -> jar.metric("connections") == HONEST);
            for (RawSocket socket : stalled) {
                socket.close();
            }
            return heap;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Side by side, so that the first is far from its deadline for a hello when the last opens. */
    private static List<RawSocket> openTogether(RunningJar jar) {
        ExecutorService openers = Executors.newFixedThreadPool(32);
        try {
            List<CompletableFuture<RawSocket>> opening = Stream.generate(
                            () -> CompletableFuture.supplyAsync(() -> open(jar), openers))
                    .limit(HELD_OPEN)
                    .toList();
            return opening.stream().map(CompletableFuture::join).toList();
        } finally {
            openers.shutdownNow();
        }
    }

    private static RawSocket open(RunningJar jar) {
        try {
            return new RawSocket(jar.url, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static RawSocket greeted(RunningJar jar) throws IOException {
        RawSocket socket = open(jar);
        socket.send(RawSocket.BINARY, HELLO);
        return socket;
    }

    private static void sendRubbish(RawSocket socket, Dice dice) throws IOException {
        try (socket) {
            byte[] rubbish = new byte[1 + dice.below(300)];
            for (int i = 0; i < rubbish.length; i++) {
                rubbish[i] = (byte) dice.next();
            }
            socket.send(RawSocket.BINARY, rubbish);
            assertThat(socket.awaitClose().reason()).isNotEmpty();
        }
    }

    private static void flood(RawSocket socket) throws IOException {
        try (socket) {
            socket.sendMany(PING_FRAME, 3 * Limits.FRAME_BURST);
            assertThat(socket.awaitClose().code()).isIn(4429, 4503);
        }
    }
}
