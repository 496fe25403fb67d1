package dev.hindsight.room;

import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.protocol.ChatLine;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.PlainText;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The people in a room, in the order in which they came, which is also the order in which they may run it. */
final class Members {
    static final int MAX = 24;

    final List<Member> all = new ArrayList<>();
    private final BitWriter out = new BitWriter();
    private final boolean hosted;
    private int lastId;

    Members(boolean hosted) {
        this.hosted = hosted;
    }

    Member add(String wantedName, String token) {
        Member member = new Member(++lastId, "", token);
        rename(member, wantedName);
        all.add(member);
        return member;
    }

    static void rename(Member member, String wantedName) {
        String name = PlainText.clean(wantedName, PlainText.MAX_NAME);
        member.name = name.isEmpty() ? "Player " + member.id : name;
    }

    @Nullable
    Member withToken(String token) {
        for (Member member : all) {
            if (!token.isEmpty() && member.token.equals(token)) {
                return member;
            }
        }
        return null;
    }

    @Nullable
    Member withId(int id) {
        for (Member member : all) {
            if (member.id == id) {
                return member;
            }
        }
        return null;
    }

    /** In a room that has a host, it is the longest-standing member who is connected. */
    boolean isHost(Member candidate) {
        for (Member member : all) {
            if (member.link != null) {
                return hosted && member.equals(candidate);
            }
        }
        return false;
    }

    int connected() {
        int count = 0;
        for (Member member : all) {
            count += member.link != null ? 1 : 0;
        }
        return count;
    }

    void tell(Member member, ChatLine line) {
        line.code(MessageKind.CHAT.start(out));
        member.send(out);
    }

    void tellAll(ChatLine line) {
        all.forEach(member -> tell(member, line));
    }

    void sendToAll(Lobby lobby, Modes modes) {
        lobby.code(MessageKind.LOBBY.start(out), modes);
        all.forEach(member -> member.send(out));
    }
}
