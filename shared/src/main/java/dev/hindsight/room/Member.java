package dev.hindsight.room;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.TokenBucket;
import dev.hindsight.engine.net.server.Peer;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.level.Level;
import dev.hindsight.room.protocol.Goodbye;
import org.jspecify.annotations.Nullable;

/** A person in a room. They stay a member for a while after their link drops. */
final class Member {
    final int id;
    final String token;
    final TokenBucket chat = new TokenBucket(5, seconds(1.5));
    final TokenBucket requests = new TokenBucket(30, seconds(0.1));
    /** For what makes everyone's screen change: a new name, seat, side or map. */
    final TokenBucket upheavals = new TokenBucket(8, seconds(1));

    String name;
    /** Null while the seat is held for their return. */
    @Nullable
    Link link;

    @Nullable
    Peer peer;

    /** False until their client answers the welcome. No seat is held for one that never did. */
    boolean hasAnswered;

    int droppedTick;
    /** The map that their client already has. */
    @Nullable
    Level level;

    int seat = Ids.NONE;
    /** Their hero, or for a spectator, an entity that only has their connection and their input. */
    int entity = Ids.NONE;
    /** -1 until they have chosen. */
    int hero = -1;

    boolean warned;

    @Nullable
    ReelSender reel;

    Member(int id, String name, String token) {
        this.id = id;
        this.name = name;
        this.token = token;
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
