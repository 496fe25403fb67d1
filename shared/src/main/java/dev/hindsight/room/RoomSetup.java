package dev.hindsight.room;

import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.replay.ReplaySink;
import dev.hindsight.game.Game;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a room is handed by whoever runs it. Set what differs from the defaults before making the room. */
public final class RoomSetup {
    /** The maps that a host may choose from. The first is the fallback. */
    public final List<LoadedMap> maps;

    public final RoomSettings settings;

    public Game game = Game.STANDARD;
    public String code = "";
    public int seed = 1;
    public int firstTick;
    /** Whether the first person to join may run the room. Nobody runs a quick-play room. */
    public boolean hosted;

    public int maxRewindMs = RewindCap.DEFAULT_MS;
    /** How far behind the match its spectators are kept, so that a second tab is no scout. At most 10. */
    public int spectatorDelaySeconds = 10;

    public int idleWarnSeconds = 60;
    /** 0 for never. */
    public int idleKickSeconds = 90;
    /** Makes the secrets by which dropped players return, of up to 64 characters. Empty ones let nobody return. */
    public Supplier<String> tokens = () -> "";

    public @Nullable ReplaySink replays;
    public Switches switches = new Switches();
    public Probe probe = Probe.NONE;

    public RoomSetup(List<LoadedMap> maps, RoomSettings settings) {
        this.maps = maps;
        this.settings = settings;
    }

    /** Null unless that map exists and suits that mode. */
    public @Nullable LoadedMap mapFor(RoomSettings wanted) {
        for (LoadedMap loadedMap : maps) {
            if (loadedMap.level().name().equals(wanted.map()) && wanted.mode().canPlayOn(loadedMap.level())) {
                return loadedMap;
            }
        }
        return null;
    }
}
