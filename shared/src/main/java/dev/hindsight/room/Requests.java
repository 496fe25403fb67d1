package dev.hindsight.room;

import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Player;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.PlainText;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.TeamPing;
import org.jspecify.annotations.Nullable;

/**
 * Carries out what members ask for, within their rights and rate limits. A refusal is a notice to the one who asked.
 */
final class Requests {
    private static final int MAX_MUTED = 200;

    private final Room room;
    private final Members members;
    private final HostRequests hostRequests;

    Requests(Room room, Members members) {
        this.room = room;
        this.members = members;
        hostRequests = new HostRequests(room, members);
    }

    void handle(Member member, Request request) {
        if (request.kind() == Request.Kind.LEAVE) {
            room.door.dismiss(member, new Goodbye(Goodbye.Reason.LEFT, "You left the room."));
            return;
        }
        if (!member.requests.take(room.nowMs)) {
            return;
        }
        Session session = room.sessions.of(member);
        session.noteActivity(member);
        switch (request.kind()) {
            case ACTIVITY -> {}
            case SEND_MAPS -> session.sendMapsTo(member);
            case HERO -> session.chooseHero(member, request.number());
            case SKIP -> skip(session, member);
            case CHAT_ALL, CHAT_TEAM -> chat(member, request);
            case PING -> ping(session, member, request.ping());
            case MUTE, UNMUTE -> mute(member, request);
            default -> {
                String refusal = change(member, request);
                if (refusal != null) {
                    members.tell(member, refusal);
                }
            }
        }
    }

    /** Returns the refusal, if there is one. */
    private @Nullable String change(Member member, Request request) {
        if (request.kind().isForHost()) {
            return room.host.isHeldBy(member)
                    ? hostRequests.handle(member, request)
                    : "Only the room's host can do that.";
        }
        if (!member.upheavals.take(room.nowMs)) {
            return HostRequests.TOO_FAST;
        }
        room.publisher.markChangedBy(member);
        return switch (request.kind()) {
            case NAME -> {
                members.rename(member, request.text(), room.sessions.current.matchNumber());
                yield null;
            }
            case SIDE -> changeSide(member, request.number());
            case SPECTATE, PLAY -> room.move(member, request.kind() == Request.Kind.PLAY);
            case VOTE_KICK ->
                room.setup.hosted ? "This room has a host, so ask them." : room.vote.cast(member, request.number());
            case VOTE_MAP -> room.mapVote.cast(member, request.number());
            default ->
                throw new IllegalArgumentException(
                        "Not a change: " + request.kind().name());
        };
    }

    private @Nullable String changeSide(Member member, int side) {
        Session session = room.sessions.current;
        boolean inPlay = member.isSeated()
                && session.seats.sideOf(member.seat) != side
                && session.world.single(Match.TYPE).phase.isLive();
        if (inPlay && member.sideChanges.isEmpty(room.nowMs)) {
            return "During play, you can change side once a minute.";
        }
        if (!member.isSeated() || !session.seats.askForSide(member.seat, side)) {
            return "There is no room on that side.";
        }
        if (inPlay) {
            member.sideChanges.take(room.nowMs);
        }
        return null;
    }

    private static void skip(Session session, Member member) {
        member.reel = null;
        Player player = session.world.find(member.entity, Player.TYPE);
        if (player != null) {
            player.wantsRespawn = true;
            // The wish is not sent back, so the countdown follows the tick.
            if (player.earliestRespawnTick > session.world.tick()) {
                player.respawnTick = player.earliestRespawnTick;
            }
        }
    }

    private void mute(Member member, Request request) {
        Member other = members.withId(request.number());
        if (other != null) {
            member.muted.remove(other.person());
            if (request.kind() == Request.Kind.MUTE) {
                member.muted.add(other.person());
            }
            if (member.muted.size() > MAX_MUTED) {
                member.muted.remove(0);
            }
        }
        member.needsLobby = true;
    }

    private void chat(Member member, Request request) {
        ChatLine line = new ChatLine(
                member.id,
                member.name,
                request.kind() == Request.Kind.CHAT_TEAM,
                PlainText.clean(request.text(), PlainText.MAX_CHAT));
        if (line.text().isEmpty()) {
            return;
        }
        if (!member.chat.take(room.nowMs)) {
            members.tell(member, "You are chatting too fast, so that line was not sent.");
            return;
        }
        relay(member, line);
    }

    /** The dead and spectators look through other eyes than their own, and may not mark what those show. */
    private void ping(Session session, Member member, @Nullable TeamPing ping) {
        if (member.isSeated() && Statuses.isAlive(session.world, member.entity) && member.pings.take(room.nowMs)) {
            relay(member, new ChatLine(member.id, member.name, true, "", ping));
        }
    }

    private void relay(Member member, ChatLine line) {
        for (Member listener : members.all) {
            boolean muted = !listener.equals(member) && listener.muted.contains(member.person());
            if (!muted && (!line.teamOnly() || teamOf(listener) == teamOf(member))) {
                members.tell(listener, line);
            }
        }
    }

    /** Spectators have no side, and so make a team of their own. */
    private int teamOf(Member member) {
        return member.isSeated() ? room.sessions.current.seats.sideOf(member.seat) : Team.NONE;
    }
}
