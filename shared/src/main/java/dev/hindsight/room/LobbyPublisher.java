package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.body.Team;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.OwnLobby;
import java.util.ArrayList;
import java.util.List;

/** Keeps everyone's {@link Lobby} current. However many changes a tick has, one message follows. */
final class LobbyPublisher {
    /** A large audience hears and is heard of only this often. So is everyone's ping before the start. */
    private static final int SLOW_TICKS = seconds(2);

    private final Room room;
    private final Members members;
    private final BitWriter coded = new BitWriter();
    private final BitWriter out = new BitWriter();
    private Lobby lobby = new Lobby();
    private boolean changed = true;
    private boolean urgent;
    private boolean untold;
    private int lineUp;

    LobbyPublisher(Room room, Members members) {
        this.room = room;
        this.members = members;
    }

    Lobby lobby() {
        return lobby;
    }

    void markChanged() {
        changed = true;
        urgent = true;
    }

    void markChangedBy(Member member) {
        changed = true;
        urgent |= members.isProminent(member);
        member.needsLobby = true;
    }

    void publish() {
        Session session = room.sessions.current;
        Lobby.State state = room.countdown.state();
        boolean slowBeat = room.ticks % SLOW_TICKS == 0;
        boolean newState = state != lobby.state;
        if (newState
                || session.seats.lineUp() != lineUp
                || !session.recorder.replayUrl().equals(lobby.replayUrl)
                || (slowBeat && state.isBeforeStart())) {
            markChanged();
        }
        if (changed) {
            session.seats.fillWithBots();
            rebuild(session, state);
        }
        untold |= changed;
        boolean toAll = newState || (slowBeat && untold);
        for (int index = 0; index < members.all.size(); index++) {
            Member member = members.all.get(index);
            if (toAll || member.needsLobby || (urgent && (members.isProminent(member) || room.host.isHeldBy(member)))) {
                send(member);
            }
        }
        untold &= !toAll;
        changed = false;
        urgent = false;
    }

    private void rebuild(Session session, Lobby.State state) {
        RoomSetup setup = room.setup;
        Seats seats = session.seats;
        lineUp = seats.lineUp();
        lobby = new Lobby();
        lobby.settings = room.settings();
        lobby.state = state;
        lobby.hosted = setup.hosted;
        lobby.hasPassword = !room.memory.password().isEmpty();
        lobby.vote = room.vote.standing();
        lobby.replayUrl = session.recorder.replayUrl();
        members.all.forEach(member -> lobby.entries.add(entryOf(member, seats)));
        List<String> names = new ArrayList<>();
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (!seats.botName(seat).isEmpty()) {
                lobby.entries.add(new Lobby.Entry(
                        0, seats.botName(seat), seat, false, true, seats.teamOf(seat), seats.heroOf(seat), 0));
            }
            names.add(lobby.nameOf(seat));
        }
        for (LoadedMap loadedMap : setup.hosted ? setup.maps : List.<LoadedMap>of()) {
            lobby.maps.add(new Lobby.MapChoice(
                    loadedMap.level().name(),
                    setup.game.modes.playableOn(loadedMap.level()).ids()));
        }
        session.recorder.name(names);
        lobby.code(coded.reset(), setup.game.modes);
    }

    private Lobby.Entry entryOf(Member member, Seats seats) {
        return new Lobby.Entry(
                member.id,
                member.name,
                member.seat,
                room.host.isHeldBy(member),
                member.link != null,
                member.isSeated() ? seats.teamOf(member.seat) : Team.NONE,
                member.isSeated() ? seats.heroOf(member.seat) : Lobby.NO_HERO,
                member.peer == null ? 0 : member.peer.pingMs());
    }

    private void send(Member member) {
        member.needsLobby = false;
        List<Integer> muted = new ArrayList<>();
        for (Member other : member.muted.isEmpty() ? List.<Member>of() : members.all) {
            if (!other.equals(member) && member.muted.contains(other.person())) {
                muted.add(other.id);
            }
        }
        List<OwnLobby.Kicked> kicked = new ArrayList<>();
        if (room.host.isHeldBy(member)) {
            room.memory.kicks().forEach(kick -> kicked.add(new OwnLobby.Kicked(kick.id(), kick.name())));
        }
        new OwnLobby(
                        room.countdown.remainingMs(),
                        room.vote.awaits(member),
                        muted,
                        kicked,
                        room.mapVote.ballotOf(member))
                .code(MessageKind.LOBBY.start(out));
        out.append(coded, 0, coded.bitCount());
        member.send(out);
    }
}
