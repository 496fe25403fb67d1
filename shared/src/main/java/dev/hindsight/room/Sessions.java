package dev.hindsight.room;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Mode;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The session that a room is playing, and the change to the next: by the host's choice, the rotation or a vote. */
final class Sessions {
    /** Ticks are ints. After half a year the count starts again between two matches, and after a year in any case. */
    private static final int RENEW_FROM_TICK = 1_000_000_000;

    private static final int RENEW_BY_TICK = 1_950_000_000;

    Session current;

    /** The last map's session, for as long as its spectators are still watching the end of its match. */
    private @Nullable Session ending;

    private int endingTicksLeft;
    private final RoomSetup setup;
    private final Members members;

    Sessions(RoomSetup setup, Members members) {
        this.setup = setup;
        this.members = members;
        current = new Session(setup, setup.settings, setup.firstTick, 0);
    }

    Session of(Member member) {
        return ending != null && ending.members.contains(member) ? ending : current;
    }

    boolean hasPlace(boolean wantsSeat) {
        return (wantsSeat && current.seats.freeForPeople() > 0) || members.spectators() < Lobby.MAX_SPECTATORS;
    }

    void move(Member member, boolean wantsSeat) {
        of(member).remove(member);
        current.place(member, wantsSeat);
    }

    Frame tick() {
        if (ending != null) {
            ending.tick();
            if (--endingTicksLeft == 0) {
                releaseSpectators();
            }
        }
        return current.tick();
    }

    void standStill() {
        current.authority.standStill();
        if (ending != null) {
            ending.authority.standStill();
        }
    }

    /** The settings of a session that is due to begin now, or null. */
    @Nullable
    RoomSettings dueChange(RoomSettings settings, MapVote vote) {
        Match match = current.world.single(Match.TYPE);
        int nextTick = current.world.tick() + 1;
        boolean matchEnds = match.phase == Match.Phase.RESULT && nextTick >= match.phaseEndTick;
        RoomSettings next = !matchEnds ? settings : vote.isOpen() ? vote.outcome(settings) : nextInRotation(settings);
        boolean same = next.map().equals(settings.map()) && next.mode().equals(settings.mode());
        if (!same && setup.mayChangeTo.test(Objects.requireNonNull(setup.mapFor(next)))) {
            return next;
        }
        boolean renew = nextTick >= (matchEnds ? RENEW_FROM_TICK : RENEW_BY_TICK);
        return renew ? settings : null;
    }

    /** A map that does not suit the mode is played in one that it does suit. */
    private RoomSettings nextInRotation(RoomSettings settings) {
        List<String> rotation = settings.event().rotation();
        LoadedMap map = rotation.isEmpty()
                ? null
                : setup.mapNamed(rotation.get((rotation.indexOf(settings.map()) + 1) % rotation.size()));
        if (map == null) {
            return settings;
        }
        Mode mode = settings.mode().canPlayOn(map.level())
                ? settings.mode()
                : setup.game.modes.playableOn(map.level()).first();
        return settings.withMap(map.level().name(), mode);
    }

    /** Everyone keeps their seat and their team. */
    void begin(RoomSettings settings, boolean spectatorsSeeItOut) {
        releaseSpectators();
        Session old = current;
        old.recorder.stop();
        int lastTick = old.world.tick() + 1 < RENEW_FROM_TICK ? old.world.tick() : 0;
        current = new Session(setup, settings, lastTick, old.matchNumber() + 1);
        boolean stay = spectatorsSeeItOut && old.delayTicks() > 0;
        for (Member member : members.all) {
            if (member.isSeated() || !stay) {
                old.remove(member);
                current.place(member, member.isSeated());
            }
        }
        if (!old.members.isEmpty()) {
            old.seats.vacateAll();
            ending = old;
            endingTicksLeft = old.delayTicks();
        }
    }

    private void releaseSpectators() {
        Session old = ending;
        ending = null;
        if (old != null) {
            old.members.forEach(member -> current.place(member, false));
        }
    }
}
