package dev.hindsight.server.host;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.server.budget.Budget;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The one door: every match starts or resumes here, and every person enters here, within the budgets for memory, tick time
 * and bytes sent. {@link Rooms} holds its lock around each call.
 */
final class Admission {
    /** About what a match with twelve people or bots holds on a large map. {@code scripts/bench map-size} measures it. */
    static final long MATCH_BYTES = 4 << 20;
    /** Each person beyond those. */
    static final long PERSON_BYTES = 64 << 10;

    private final RoomServices services;
    /** The rooms that have a match, in play or paused, and some that have lost it since. */
    private final Set<HostedRoom> withMatches = new HashSet<>();

    Admission(RoomServices services) {
        this.services = services;
    }

    /** The room's state cannot change during this call. */
    void check(HostedRoom room, Visitor visitor) throws Refusal {
        visitor.checkMapDownload(services.maps().packedBytes(room.map()));
        switch (room.state()) {
            case ASLEEP -> {
                checkShare(visitor);
                if (services.ticks().areFull() || !makeSpace(MATCH_BYTES)) {
                    throw busy();
                }
                sweep();
                withMatches.add(room);
            }
            case PAUSED -> {
                if (services.ticks().areFullForReturns()) {
                    throw busy();
                }
            }
            case IN_PLAY -> {
                // Those who only watch must not keep a player out.
                boolean paidFor = (visitor.spectates() ? room.people() : room.players()) < Ids.SEATS;
                if (!paidFor && !makeSpace(PERSON_BYTES)) {
                    throw new Refusal(
                            Refusal.UNAVAILABLE, "The server has no space for another spectator. Try again later.");
                }
            }
        }
    }

    /** Lets go of the rooms whose match has gone. */
    void sweep() {
        withMatches.removeIf(room -> room.state() == HostedRoom.State.ASLEEP);
    }

    /** Whether a match could start now. */
    boolean hasSpace() {
        return !services.ticks().areFull() && bytesOf(HostedRoom.State.IN_PLAY) + MATCH_BYTES <= services.matchBytes();
    }

    Budget memory() {
        return new Budget(
                "matches",
                Budget.Unit.BYTES,
                (double) (bytesOf(HostedRoom.State.IN_PLAY) + bytesOf(HostedRoom.State.PAUSED)),
                (double) services.matchBytes());
    }

    /** The second half of each budget is kept for addresses that have few matches. */
    private void checkShare(Visitor visitor) throws Refusal {
        if (visitor.address().equals(Visitor.EXEMPT)) {
            return;
        }
        boolean scarce = bytesOf(HostedRoom.State.IN_PLAY) >= services.matchBytes() / 2
                || services.ticks().budget().isHalfSpent();
        long own = withMatches.stream()
                .filter(room -> room.state() == HostedRoom.State.IN_PLAY
                        && room.starter().equals(visitor.address()))
                .count();
        if (scarce && own >= services.rules().matchesPerAddress()) {
            throw new Refusal(
                    Refusal.TOO_MANY, "The server is busy, and your address has many matches in play. End one first.");
        }
    }

    /** Gives up paused matches until there is space: first those of the address that has most, and the oldest of them. */
    private boolean makeSpace(long bytes) {
        if (bytesOf(HostedRoom.State.IN_PLAY) + bytes > services.matchBytes()) {
            return false;
        }
        while (memory().used() + bytes > services.matchBytes()) {
            Optional<HostedRoom> longest = withMatches.stream()
                    .filter(room -> room.state() == HostedRoom.State.PAUSED)
                    .sorted(Comparator.comparingLong(HostedRoom::emptySinceNanos))
                    .collect(Collectors.groupingBy(HostedRoom::starter, LinkedHashMap::new, Collectors.toList()))
                    .values()
                    .stream()
                    .max(Comparator.comparingInt(List::size))
                    .map(rooms -> rooms.get(0));
            if (longest.isEmpty()) {
                return false;
            }
            longest.get().dropPausedMatch();
        }
        return true;
    }

    private long bytesOf(HostedRoom.State state) {
        return withMatches.stream()
                .filter(room -> room.state() == state)
                .mapToLong(room -> MATCH_BYTES + Math.max(0, room.people() - Ids.SEATS) * PERSON_BYTES)
                .sum();
    }

    private static Refusal busy() {
        return new Refusal(Refusal.UNAVAILABLE, "The server is too busy for another match. Try again in a minute.");
    }
}
