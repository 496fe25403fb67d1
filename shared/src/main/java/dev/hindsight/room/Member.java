package dev.hindsight.room;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.TokenBucket;
import dev.hindsight.engine.net.server.Peer;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.game.match.Score;
import dev.hindsight.level.Level;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Lobby;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A person in a room. They stay a member for a while after their link drops, and are remembered after that. */
final class Member {
    final int id;

    /** A digest, or empty for a client that showed none. */
    final String playerKey;

    String token = "";

    /** Stands for their address; empty where that tells nobody apart. */
    String visitor = "";

    /** They have shown the room's host key. */
    boolean isMaker;

    String name = "";
    final TokenBucket chat = new TokenBucket(5, 1500);
    final TokenBucket pings = new TokenBucket(3, 1500);
    final TokenBucket requests = new TokenBucket(30, 100);

    /** For what makes everyone's screen change: a new name, seat, side or map. */
    final TokenBucket upheavals = new TokenBucket(8, 1000);

    /** In a match, a change of side shows where the other team is, so the way back is shut for a while. */
    final TokenBucket sideChanges = new TokenBucket(1, 60_000);

    /** Each is a {@link #person}. */
    final List<String> muted = new ArrayList<>();

    /** Null while the seat is held for their return. */
    @Nullable
    Link link;

    @Nullable
    Peer peer;

    /** False until their client answers the welcome. No seat is held for one that never did. */
    boolean hasAnswered;

    double droppedMs;

    /** The map that their client already has. */
    @Nullable
    Level level;

    boolean fetchesShippedMaps;

    int seat = Ids.NONE;

    /** Their hero, or for a spectator, an entity that only has their connection and their input. */
    int entity = Ids.NONE;

    int hero = Lobby.NO_HERO;

    /** Null while they have a seat, and before their first. */
    @Nullable
    FormerSeat former;

    boolean warned;
    boolean needsLobby;
    int toldOfDelaySeconds;

    @Nullable
    ReelSender reel;

    /** @param firstLegSide the side on which their team begins a match */
    record FormerSeat(int seat, int firstLegSide, int matchNumber, Score score) {}

    Member(int id, String playerKey) {
        this.id = id;
        this.playerKey = playerKey;
    }

    /** The same for every tab of one browser. */
    String person() {
        return playerKey.isEmpty() ? "#" + id : playerKey;
    }

    boolean isSeated() {
        return seat != Ids.NONE;
    }

    /** Connected, or dropped so lately that they keep their place and role. */
    boolean isAround(double nowMs) {
        return link != null || (hasAnswered && !token.isEmpty() && nowMs - droppedMs <= Room.HOLD_TICKS * Ticks.MS);
    }

    /** What they scored in a match before they gave up their seat, or null. */
    @Nullable
    Score scoreIn(int matchNumber) {
        return former != null && former.matchNumber() == matchNumber ? former.score() : null;
    }

    void send(BitWriter message) {
        if (link != null) {
            link.send(message.buffer(), message.length(), true);
        }
    }

    /** Says it, if they are connected, and lets go of their link. */
    void sayGoodbye(Goodbye goodbye) {
        if (link != null) {
            goodbye.sayTo(link);
        }
        link = null;
    }
}
