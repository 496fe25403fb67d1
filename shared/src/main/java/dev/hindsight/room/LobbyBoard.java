package dev.hindsight.room;

import dev.hindsight.ecs.Ids;
import dev.hindsight.game.match.Mode;
import java.util.ArrayList;
import java.util.List;

/** Keeps everyone's {@link Lobby} current. However many changes a tick has, one message follows. */
final class LobbyBoard {
    private final RoomSetup setup;
    private final Members members;
    private Lobby lobby = new Lobby();
    private boolean changed = true;

    LobbyBoard(RoomSetup setup, Members members) {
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
        return changed || !session.footage.replayUrl().equals(lobby.replayUrl);
    }

    void publish(Session session, RoomSettings settings) {
        changed = false;
        lobby = new Lobby();
        lobby.settings = settings;
        lobby.replayUrl = session.footage.replayUrl();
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
        for (Venue venue : setup.hosted ? setup.venues : List.<Venue>of()) {
            lobby.maps.add(new Lobby.MapChoice(venue.level().name(), Mode.PAYLOAD.canPlayOn(venue.level())));
        }
        session.footage.name(names);
        members.sendToAll(lobby);
    }
}
