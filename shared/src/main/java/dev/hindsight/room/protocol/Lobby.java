package dev.hindsight.room.protocol;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.game.mode.Modes;
import java.util.ArrayList;
import java.util.List;

/** Who is in a room, and how it is set. All get it again whenever it changes. */
public final class Lobby {
    private static final int MAX_ENTRIES = 64;
    private static final int MAX_MAPS = 1000;
    private static final int MAX_URL = 300;

    /** A bot has id 0. The seat is NONE for a spectator. */
    public record Entry(int playerId, String name, int seat, boolean host, boolean connected) {
        public boolean isBot() {
            return playerId == 0;
        }
    }

    /** A map, with the ids of the modes that can be played on it. */
    public record MapChoice(String name, List<String> modes) {}

    public final List<Entry> entries = new ArrayList<>();
    /** What a host may choose from; empty in a room with no host. */
    public final List<MapChoice> maps = new ArrayList<>();

    public RoomSettings settings = RoomSettings.of("", Modes.STANDARD.first());
    /** The last match's replay, relative to the server; empty for none. */
    public String replayUrl = "";

    /** Empty for a free seat. */
    public String nameOf(int seat) {
        for (Entry entry : entries) {
            if (seat != Ids.NONE && entry.seat() == seat) {
                return entry.name();
            }
        }
        return "";
    }

    /** The people who are connected, spectators included. */
    public int humans() {
        int count = 0;
        for (Entry entry : entries) {
            count += !entry.isBot() && entry.connected() ? 1 : 0;
        }
        return count;
    }

    public boolean isHost(int playerId) {
        for (Entry entry : entries) {
            if (entry.playerId() == playerId && entry.host()) {
                return true;
            }
        }
        return false;
    }

    public void code(Bits bits, Modes modes) {
        settings = settings.code(bits, modes);
        replayUrl = bits.text(replayUrl, MAX_URL);
        for (int index = 0, count = bits.count(entries.size(), 3, MAX_ENTRIES); index < count; index++) {
            Entry entry = bits.isReading() ? new Entry(0, "", 0, false, false) : entries.get(index);
            Entry coded = new Entry(
                    bits.count(entry.playerId(), 4, Integer.MAX_VALUE),
                    bits.text(entry.name(), PlainText.MAX_NAME),
                    bits.ranged(entry.seat(), Ids.NONE, Ids.SEATS - 1),
                    bits.flag(entry.host()),
                    bits.flag(entry.connected()));
            if (bits.isReading()) {
                entries.add(coded);
            }
        }
        for (int index = 0, count = bits.count(Math.min(maps.size(), MAX_MAPS), 1, MAX_MAPS); index < count; index++) {
            MapChoice map = bits.isReading() ? new MapChoice("", List.of()) : maps.get(index);
            String name = bits.text(map.name(), RoomSettings.MAX_MAP_NAME);
            List<String> playable = new ArrayList<>();
            for (String mode : modes.ids()) {
                if (bits.flag(map.modes().contains(mode))) {
                    playable.add(mode);
                }
            }
            if (bits.isReading()) {
                maps.add(new MapChoice(name, playable));
            }
        }
    }
}
