package dev.hindsight.room.client;

import dev.hindsight.room.protocol.ChatLine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The lines that a client has heard and not yet shown. Muting is its own affair, and the room is not told. */
public final class Chat {
    private static final int MAX_WAITING = 100;

    private final ArrayDeque<ChatLine> waiting = new ArrayDeque<>();
    private final List<Integer> muted = new ArrayList<>();

    Chat() {}

    void hear(ChatLine line) {
        if (isMuted(line.playerId())) {
            return;
        }
        if (waiting.size() == MAX_WAITING) {
            waiting.remove();
        }
        waiting.add(line);
    }

    /** The oldest line, or null. */
    public @Nullable ChatLine poll() {
        return waiting.poll();
    }

    public void setMuted(int playerId, boolean mute) {
        muted.remove(Integer.valueOf(playerId));
        if (mute) {
            muted.add(playerId);
        }
    }

    public boolean isMuted(int playerId) {
        return muted.contains(playerId);
    }
}
