package dev.hindsight.server.host;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.room.Room;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.server.directory.Listing;
import dev.hindsight.server.directory.RoomPlan;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A room as the server keeps it: a code and its settings for as long as its link works, and a game only while someone is there.
 * Other threads reach the game through queues and volatile fields, which its tick reads.
 */
public final class HostedRoom {
    private static final Logger LOG = LoggerFactory.getLogger(HostedRoom.class);

    /** Each is sent the map, so a crowd is let in over several ticks. */
    private static final int ARRIVALS_PER_TICK = 1;

    private final String code;
    private final String node;
    private final RoomServices services;
    private final Queue<PlayerLink> arrivals = new ConcurrentLinkedQueue<>();
    /** Admitted, and not yet counted by the game. */
    private final AtomicInteger waiting = new AtomicInteger();

    private final RoomPlan plan;

    /** The plan as the room's host has since changed it. */
    private volatile RoomSettings settings;

    private volatile int connected;
    private volatile int freeSeats = Ids.SEATS;
    private volatile boolean awake;
    private volatile long emptySinceNanos;
    private volatile @Nullable String drainNotice;
    private volatile @Nullable Refusal ending;

    HostedRoom(String code, String node, RoomPlan plan, RoomServices services) {
        this.code = code;
        this.node = node;
        this.plan = plan;
        settings = Plans.settingsOf(plan);
        this.services = services;
        emptySinceNanos = services.clock().getAsLong();
    }

    String code() {
        return code;
    }

    Listing listing() {
        boolean open = waiting.get() < freeSeats && !settings.locked() && drainNotice == null;
        return new Listing(code, node, Plans.planOf(settings, plan.isPrivate(), plan.hosted()), people(), open, true);
    }

    int people() {
        return waiting.get() + connected;
    }

    boolean isAwake() {
        return awake;
    }

    boolean hasEnded() {
        return ending != null && !awake;
    }

    boolean isEmptyFor(Duration duration) {
        return !awake && services.clock().getAsLong() - emptySinceNanos >= duration.toNanos();
    }

    void drain(String notice) {
        drainNotice = notice;
    }

    void end(Refusal reason) {
        ending = reason;
    }

    /** The world is built here, on the caller's thread, so that no other room waits for it. */
    synchronized void admit(PlayerLink link) throws Refusal {
        Refusal ended = ending;
        if (ended != null) {
            throw ended;
        }
        RunningGame game = awake ? null : new RunningGame();
        waiting.incrementAndGet();
        arrivals.add(link);
        if (game != null) {
            awake = true;
            services.ticks().add(game);
            LOG.info("A room starts {} on {}", settings.mode().id(), settings.map());
        }
    }

    /** False when someone has arrived meanwhile, and the room must go on. */
    private synchronized boolean fallAsleep() {
        if (arrivals.isEmpty()) {
            emptySinceNanos = services.clock().getAsLong();
            settings = settings.unlocked();
            freeSeats = Ids.SEATS;
            awake = false;
        }
        return !awake;
    }

    /** The game, from the first arrival until the room is empty again. Only its tick thread calls it. */
    private final class RunningGame implements TickThreads.Ticked {
        private final Room room = new Room(services.setupFor(code, settings, plan.hosted()));
        private final List<PlayerLink> links = new ArrayList<>();
        private boolean toldOfDrain;
        private int unattendedTicks;

        @Override
        public boolean tick(double dueMs) {
            try {
                return play(dueMs);
            } catch (RuntimeException | Error e) {
                close(failure(e));
                return false;
            }
        }

        private Refusal failure(Throwable cause) {
            LOG.error("A room on {} failed and is ended; the others go on", settings.map(), cause);
            services.metrics().roomFailed();
            return new Refusal(500, "This room failed. Start a new match.");
        }

        private boolean play(double dueMs) {
            Refusal reason = ending;
            if (reason != null) {
                close(reason);
                return false;
            }
            int seated = seatArrivals();
            String notice = drainNotice;
            if (notice != null && !toldOfDrain) {
                toldOfDrain = true;
                room.notice(notice);
            }
            // While seats are only held, the match waits: there is nobody for the bots to play to.
            unattendedTicks = connected + seated == 0 ? unattendedTicks + 1 : 0;
            if (unattendedTicks == 0) {
                room.tick(dueMs);
            }
            settings = room.settings();
            connected = room.humans();
            freeSeats = room.freeSeats();
            waiting.addAndGet(-seated);
            if ((room.isEmpty() || unattendedTicks > Room.HOLD_TICKS) && fallAsleep()) {
                room.close("");
                LOG.info("A room on {} is empty, and sleeps", settings.map());
                return false;
            }
            return true;
        }

        private int seatArrivals() {
            int count = 0;
            for (PlayerLink link; count < ARRIVALS_PER_TICK && (link = arrivals.poll()) != null; count++) {
                links.add(link);
                room.accept(link);
                links.removeIf(each -> !each.isOpen());
            }
            return count;
        }

        private void close(Refusal reason) {
            synchronized (HostedRoom.this) {
                ending = reason;
            }
            try {
                room.close(reason.sentence());
            } catch (RuntimeException e) {
                LOG.error("A room could not say goodbye", e);
            }
            links.addAll(arrivals);
            links.forEach(link -> link.refuse(reason));
            connected = 0;
            waiting.set(0);
            awake = false;
        }
    }
}
