package dev.hindsight.room.protocol;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.mode.Modes;
import java.util.ArrayList;
import java.util.List;

/** Who is in a room, and how it is set. All get it again whenever it changes, each with their {@link OwnLobby}. */
public final class Lobby {
    public static final int MAX_SPECTATORS = 100;
    public static final int NO_HERO = -1;

    private static final int MAX_MAPS = 1000;
    private static final int MAX_URL = 300;
    private static final List<State> STATES = List.of(State.values());

    public enum State {
        /** The match runs by itself. */
        RUNNING,
        /** People gather and warm up, until the host starts the match. */
        WAITING,
        /** Counting down to the start. */
        STARTING,
        PAUSED,
        /** Still paused, and counting down. */
        RESUMING;

        public boolean isPaused() {
            return this == PAUSED || this == RESUMING;
        }

        public boolean isBeforeStart() {
            return this == WAITING || this == STARTING;
        }
    }

    /**
     * A bot has id 0. The seat is NONE for a spectator.
     *
     * @param side {@link Team#NONE} for a spectator, and in a mode with no sides
     * @param hero its place in the roster, or {@link #NO_HERO}
     * @param pingMs kept current only before the start; in a match, the scoreboard has it
     */
    public record Entry(
            int playerId, String name, int seat, boolean host, boolean connected, int side, int hero, int pingMs) {
        private static final Entry BLANK = new Entry(0, "", 0, false, false, 0, 0, 0);

        public boolean isBot() {
            return playerId == 0;
        }

        private Entry code(Bits bits) {
            return new Entry(
                    bits.count(playerId, 4, Integer.MAX_VALUE),
                    bits.text(name, PlainText.MAX_NAME),
                    bits.ranged(seat, Ids.NONE, Ids.SEATS - 1),
                    bits.flag(host),
                    bits.flag(connected),
                    bits.ranged(side, Team.NONE, Team.DEFENDERS),
                    bits.count(hero + 1, 2, Integer.MAX_VALUE) - 1,
                    bits.count(pingMs, 5, Integer.MAX_VALUE));
        }
    }

    /** A map, with the ids of the modes that can be played on it, its default first. */
    public record MapChoice(String name, List<String> modes) {
        private static final MapChoice BLANK = new MapChoice("", List.of());

        private MapChoice code(Bits bits, Modes all) {
            List<String> ids = all.ids();
            return new MapChoice(
                    bits.text(name, RoomSettings.MAX_MAP_NAME),
                    Lists.code(
                            bits,
                            modes,
                            ids.size(),
                            ids.get(0),
                            mode -> ids.get(bits.count(ids.indexOf(mode), 0, ids.size() - 1))));
        }
    }

    /** A vote to remove a player. */
    public record Vote(int playerId, int yes, int needed) {
        public static final Vote NONE = new Vote(0, 0, 0);

        public boolean isRunning() {
            return playerId != 0;
        }

        private Vote code(Bits bits) {
            return new Vote(
                    bits.count(playerId, 0, Integer.MAX_VALUE),
                    bits.count(yes, 0, Ids.SEATS),
                    bits.count(needed, 0, Ids.SEATS));
        }
    }

    public List<Entry> entries = new ArrayList<>();

    /** What a host may choose from; empty in a room with no host. */
    public List<MapChoice> maps = new ArrayList<>();

    public RoomSettings settings = RoomSettings.of("", Modes.STANDARD.first());
    public State state = State.RUNNING;

    /** A room with no host has votes instead. */
    public boolean hosted;

    public boolean hasPassword;
    public Vote vote = Vote.NONE;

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
        state = bits.choice(state, STATES);
        hosted = bits.flag(hosted);
        hasPassword = bits.flag(hasPassword);
        vote = vote.code(bits);
        replayUrl = bits.text(replayUrl, MAX_URL);
        entries = Lists.code(bits, entries, Ids.SEATS + MAX_SPECTATORS, Entry.BLANK, entry -> entry.code(bits));
        maps = Lists.code(bits, maps, MAX_MAPS, MapChoice.BLANK, map -> map.code(bits, modes));
    }
}
