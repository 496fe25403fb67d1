package dev.hindsight.room;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.List;

/** Keeps everyone's {@link Lobby} current. However many changes a tick has, one message follows. */
final class LobbyPublisher {
    private final RoomSetup setup;
    private final Members members;
    private Lobby lobby = new Lobby();
    private boolean changed = true;

    LobbyPublisher(RoomSetup setup, Members members) {
        this.setup = setup;
        this.members = members;
    }

    Lobby lobby() {
        return lobby;
    }

    void markChanged() {
        changed = true;
    }

    boolean isStale(Session session) {
        return changed || !session.recorder.replayUrl().equals(lobby.replayUrl);
    }

    void publish(Session session, RoomSettings settings) {
        changed = false;
        lobby = new Lobby();
        lobby.settings = settings;
        lobby.replayUrl = session.recorder.replayUrl();
        for (Member member : members.all) {
            lobby.entries.add(
                    new Lobby.Entry(member.id, member.name, member.seat, members.isHost(member), member.link != null));
        }
        List<String> names = new ArrayList<>();
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (!session.seats.botName(seat).isEmpty()) {
                lobby.entries.add(new Lobby.Entry(0, session.seats.botName(seat), seat, false, true));
            }
            names.add(lobby.nameOf(seat));
        }
        for (LoadedMap loadedMap : setup.hosted ? setup.maps : List.<LoadedMap>of()) {
            lobby.maps.add(new Lobby.MapChoice(
                    loadedMap.level().name(),
                    setup.game.modes.playableOn(loadedMap.level()).ids()));
        }
        session.recorder.name(names);
        members.sendToAll(lobby, setup.game.modes);
    }
}
