package dev.hindsight.room;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Player;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.PlainText;
import dev.hindsight.room.protocol.Request;
import java.util.Objects;

/**
 * Carries out what members ask for, within their rights and rate limits. A refusal is a notice to the one who asked.
 */
final class Requests {
    private final Room room;
    private final Members members;
    private final LobbyPublisher publisher;

    Requests(Room room, Members members, LobbyPublisher publisher) {
        this.room = room;
        this.members = members;
        this.publisher = publisher;
    }

    void handle(Member member, Request request) {
        Session session = room.session();
        int tick = session.world.tick();
        if (request.kind() == Request.Kind.LEAVE) {
            room.dismiss(member, new Goodbye(Goodbye.Reason.LEFT, "You left the room."));
            return;
        }
        if (!member.requests.take(tick)) {
            return;
        }
        session.noteActivity(member);
        switch (request.kind()) {
            case ACTIVITY -> {}
            case HERO -> session.chooseHero(member, request.number());
            case SKIP -> skip(session, member);
            case CHAT_ALL, CHAT_TEAM -> chat(session, member, request, tick);
            default -> {
                if (member.upheavals.take(tick)) {
                    change(session, member, request);
                    publisher.markChanged();
                } else {
                    refuse(member, "That was too many changes at once. Try again in a moment.");
                }
            }
        }
    }

    private void change(Session session, Member member, Request request) {
        switch (request.kind()) {
            case NAME -> Members.rename(member, request.text());
            case SIDE -> {
                if (member.seat == Ids.NONE || !session.seats.askForSide(member.seat, request.number())) {
                    refuse(member, "There is no room on that side.");
                }
            }
            case SPECTATE, PLAY -> move(session, member, request.kind() == Request.Kind.PLAY);
            default -> {
                if (members.isHost(member)) {
                    command(session, member, request);
                } else {
                    refuse(member, "Only the room's host can do that.");
                }
            }
        }
    }

    private void move(Session session, Member member, boolean wantsSeat) {
        if (wantsSeat == (member.seat != Ids.NONE)) {
            return;
        }
        if (wantsSeat && session.seats.freeForPeople() == 0) {
            refuse(member, "Every seat is taken. You can watch until one is free.");
            return;
        }
        session.remove(member);
        session.place(member, wantsSeat);
    }

    private void command(Session session, Member host, Request request) {
        MatchControl control = session.world.single(MatchControl.TYPE);
        switch (request.kind()) {
            case START -> control.holdStart = false;
            case RESTART -> control.restart = true;
            case SETTINGS -> {
                if (!room.changeSettings(Objects.requireNonNull(request.settings()))) {
                    refuse(host, "This server has no such map for that mode.");
                }
            }
            case KICK -> {
                Member kicked = members.withId(request.number());
                if (kicked != null && kicked.id != host.id) {
                    room.dismiss(kicked, new Goodbye(Goodbye.Reason.KICKED, "The host removed you from the room."));
                }
            }
            default ->
                throw new IllegalArgumentException(
                        "Not a host's request: " + request.kind().name());
        }
    }

    private static void skip(Session session, Member member) {
        member.reel = null;
        Player player = session.world.find(member.entity, Player.TYPE);
        if (player != null) {
            player.wantsRespawn = true;
        }
    }

    private void chat(Session session, Member member, Request request, int tick) {
        ChatLine line = new ChatLine(
                member.id,
                member.name,
                request.kind() == Request.Kind.CHAT_TEAM,
                PlainText.clean(request.text(), PlainText.MAX_CHAT));
        if (line.text().isEmpty()) {
            return;
        }
        if (!member.chat.take(tick)) {
            refuse(member, "You are chatting too fast, so that line was not sent.");
            return;
        }
        // Spectators have no side, and so make a team of their own.
        int side = Teams.sideOf(session.world, member.entity);
        for (Member listener : members.all) {
            if (!line.teamOnly() || Teams.sideOf(session.world, listener.entity) == side) {
                members.tell(listener, line);
            }
        }
    }

    private void refuse(Member member, String why) {
        members.tell(member, ChatLine.notice(why));
    }
}
