package dev.hindsight.client.connection;

import dev.hindsight.range.PracticeRange;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Goodbye;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The connection to one room, for as long as the player stays in it. */
public interface RoomConnection {
    /** What keeps a connection from working, while it has not been given up. */
    enum Trouble {
        NONE,
        /** It is open, but nothing arrives. */
        STALLED,
        RECONNECTING,
        /** The server has put off the first join, which is being tried again. */
        SERVER_BUSY
    }

    /** Null until there is a link. A reconnect brings a new one. */
    @Nullable
    RoomClient client();

    /** The clock that drives the client. */
    double nowMs();

    /** Reads what has arrived, and makes the ticks that are due. */
    void update();

    /** Only a room in the page can stand still. */
    default void setPaused(boolean paused) {}

    default boolean isInPage() {
        return false;
    }

    /** Null unless the room is the practice range. */
    default @Nullable PracticeRange range() {
        return null;
    }

    /** What carries snapshots now: "datagram", "websocket" or "page". */
    String transport();

    default Trouble trouble() {
        return Trouble.NONE;
    }

    /** The page is being left, perhaps for good; or it has come back from the browser's back-forward cache. */
    default void setPageShown(boolean shown) {}

    /** Where the room's finished matches are listed, or an empty string. */
    default String resultsUrl() {
        return "";
    }

    /** Why the connection has ended for good, or null. */
    @Nullable
    Goodbye ending();

    /** The page that brings a friend here, or an empty string. */
    String invite();

    boolean hasReplay();

    /** Downloads the last finished match. */
    void saveReplay(Consumer<String> onFailure);

    void close();
}
