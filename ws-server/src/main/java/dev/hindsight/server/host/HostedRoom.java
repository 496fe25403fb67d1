package dev.hindsight.server.host;

import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.people.MatchResult;
import dev.hindsight.room.people.PasswordTries;
import dev.hindsight.room.people.RoomMemory;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.server.budget.ByteAllowance;
import dev.hindsight.server.data.SavedRoom;
import dev.hindsight.server.directory.Listing;
import dev.hindsight.server.directory.RoomPlan;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A room as the server keeps it: a code and its settings for as long as its link works, and a match only while someone is
 * there or may come back. Other threads reach a match in play through queues and volatile fields, which its tick reads.
 */
public final class HostedRoom {
    private static final Logger LOG = LoggerFactory.getLogger(HostedRoom.class);

    private static final int MAP_CHANGE_BURST_BYTES = 8 << 20;
    private static final int MAP_CHANGE_BYTES_PER_SECOND = 64 << 10;
    /** However small the map, a tick builds a new world for it. */
    private static final int LEAST_MAP_CHANGE_BYTES = 128 << 10;

    enum State {
        /** It has no match. */
        ASLEEP,
        IN_PLAY,
        /** Everyone has dropped. The match is kept as it was, and no thread ticks it. */
        PAUSED
    }

    private final String code;
    private final String node;
    private final RoomServices services;
    private final boolean isPrivate;
    private final boolean hosted;
    private final RoomPlan.@Nullable Voting voting;

    // These outlast a match, or each waking would allow a fresh burst. Only a tick uses them.
    private final PasswordTries passwordTries = new PasswordTries();
    private final ByteAllowance mapChanges = new ByteAllowance(MAP_CHANGE_BURST_BYTES, MAP_CHANGE_BYTES_PER_SECOND);

    private volatile RoomSettings settings;
    private volatile RoomMemory memory;

    private volatile State state = State.ASLEEP;
    private volatile @Nullable HostedMatch match;
    private volatile String starter = Visitor.EXEMPT;
    private volatile long emptySinceNanos;
    private volatile @Nullable Refusal ending;

    HostedRoom(String code, String node, RoomPlan plan, RoomMemory memory, Duration emptyFor, RoomServices services) {
        this.code = code;
        this.node = node;
        this.memory = memory;
        isPrivate = plan.isPrivate();
        hosted = plan.hosted();
        voting = plan.voting();
        settings = Plans.settingsOf(plan, services.maps());
        this.services = services;
        emptySinceNanos = services.clock().getAsLong() - emptyFor.toNanos();
    }

    String code() {
        return code;
    }

    String map() {
        return settings.map();
    }

    boolean isPrivate() {
        return isPrivate;
    }

    /** Whatever it gives is on the disk by then. */
    public List<MatchResult> results() {
        List<MatchResult> results = memory.results();
        services.store().flush();
        return results;
    }

    RoomMemory memory() {
        return memory;
    }

    Listing listing(boolean draining) {
        HostedMatch current = match;
        boolean needsPassword = !memory.password().isEmpty();
        boolean open = (current == null || current.hasFreeSeat()) && !settings.locked() && !needsPassword && !draining;
        return new Listing(
                code,
                node,
                Plans.planOf(settings, isPrivate, hosted, voting),
                players(),
                open,
                true,
                needsPassword,
                null);
    }

    /** Spectators included. */
    int people() {
        HostedMatch current = match;
        return current == null ? 0 : current.people();
    }

    int players() {
        HostedMatch current = match;
        return current == null ? 0 : current.players();
    }

    State state() {
        return state;
    }

    /** The address that its match counts against. */
    String starter() {
        return starter;
    }

    boolean hasEnded() {
        return ending != null && state == State.ASLEEP;
    }

    long emptySinceNanos() {
        return emptySinceNanos;
    }

    boolean isEmptyFor(Duration duration) {
        return state != State.IN_PLAY && services.clock().getAsLong() - emptySinceNanos >= duration.toNanos();
    }

    /** Shows a line to those who are there now. */
    void notice(String text) {
        HostedMatch current = match;
        if (current != null && state == State.IN_PLAY) {
            current.order(room -> room.notice(text));
        }
    }

    List<Attendee> attendees() {
        HostedMatch current = match;
        return current == null ? List.of() : current.attendees();
    }

    /** False if they are not here. */
    boolean expel(int playerId, String sentence) {
        HostedMatch current = match;
        if (current == null || current.attendees().stream().noneMatch(attendee -> attendee.id() == playerId)) {
            return false;
        }
        current.order(room -> room.expel(playerId, sentence));
        return true;
    }

    void turnAway(String address, Refusal refusal) {
        HostedMatch current = match;
        if (current != null && state == State.IN_PLAY) {
            current.turnAway(address, refusal);
        }
    }

    /** A match in play ends on its next tick. */
    synchronized void end(Refusal reason) {
        ending = reason;
        dropPausedMatch();
    }

    @Nullable
    Refusal ending() {
        return ending;
    }

    /** The world is built here, on the caller's thread, so that no other room waits for it. */
    synchronized void admit(PlayerLink link, Visitor visitor, Admission admission) throws Refusal {
        Refusal ended = ending;
        if (ended != null) {
            throw ended;
        }
        admission.check(this, visitor);
        HostedMatch current = match;
        if (current == null) {
            starter = visitor.address();
            current = new HostedMatch(this, newSetup(), services);
            match = current;
            LOG.info("A room starts {} on {}", settings.mode().id(), settings.map());
        }
        current.arrive(link, visitor);
        if (state != State.IN_PLAY) {
            state = State.IN_PLAY;
            save();
            services.ticks().add(current, current.cost);
        }
    }

    private RoomSetup newSetup() {
        RoomSetup setup = services.setupFor(code, settings, starter.equals(Visitor.EXEMPT) ? code : starter);
        setup.hosted = hosted;
        setup.listed = !isPrivate;
        if (voting != null) {
            setup.rotation = voting.onModes() ? RoomSetup.Rotation.MAPS_AND_MODES : RoomSetup.Rotation.MAPS;
        }
        setup.memory = memory;
        setup.passwordTries = passwordTries;
        setup.mayChangeTo = this::payForMapChange;
        return setup;
    }

    private boolean payForMapChange(LoadedMap map) {
        double nowMs = services.clock().getAsLong() / 1e6;
        if (mapChanges.secondsToWait(nowMs) > 0) {
            return false;
        }
        mapChanges.spend(Math.max(LEAST_MAP_CHANGE_BYTES, (long) map.packedMap().length * people()), nowMs);
        return true;
    }

    /** Called by each tick. */
    @SuppressWarnings("ReferenceEquality") // Each stays the same object until it changes.
    void note(RoomSettings newSettings, RoomMemory newMemory) {
        if (newSettings != settings || newMemory != memory) {
            save(newSettings, newMemory);
            settings = newSettings;
            memory = newMemory;
        }
    }

    void save() {
        save(settings, memory);
    }

    /** A public room is gone five minutes after its last player, so it is worth keeping only for its results. */
    private void save(RoomSettings latest, RoomMemory remembered) {
        if (ending == null && (isPrivate || !remembered.results().isEmpty())) {
            long emptyMs = TimeUnit.NANOSECONDS.toMillis(services.clock().getAsLong() - emptySinceNanos);
            long emptySinceMs = state == State.IN_PLAY ? 0 : System.currentTimeMillis() - emptyMs;
            services.store()
                    .put(
                            code,
                            new SavedRoom(
                                    code, Plans.planOf(latest, isPrivate, hosted, voting), remembered, emptySinceMs));
        }
    }

    /** Called by a tick that finds nobody there. False when someone has arrived meanwhile, and the match must go on. */
    synchronized boolean pause(HostedMatch unattended) {
        if (unattended.people() > 0 || ending != null) {
            return false;
        }
        emptySinceNanos = services.clock().getAsLong();
        state = State.PAUSED;
        save();
        if (!unattended.awaitsAnyone()) {
            dropPausedMatch();
        }
        return true;
    }

    /** Does nothing in any other state. */
    synchronized void dropPausedMatch() {
        HostedMatch paused = match;
        if (state == State.PAUSED && paused != null) {
            paused.close(new Refusal(Refusal.UNAVAILABLE, ""));
            match = null;
            state = State.ASLEEP;
            LOG.info("A room on {} is empty, and sleeps", settings.map());
        }
    }

    /** Called by the match's last tick. */
    synchronized void finish(HostedMatch finished, Refusal reason) {
        ending = reason;
        finished.close(reason);
        match = null;
        state = State.ASLEEP;
    }
}
