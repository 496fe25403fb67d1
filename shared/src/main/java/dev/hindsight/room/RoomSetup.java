package dev.hindsight.room;

import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.replay.ReplaySink;
import dev.hindsight.game.Game;
import dev.hindsight.room.people.PasswordTries;
import dev.hindsight.room.people.RoomMemory;
import dev.hindsight.room.people.Secrets;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a room is handed by whoever runs it. Set what differs from the defaults before making the room. */
public final class RoomSetup {
    /** What the players may change by a vote after each match. */
    public enum Rotation {
        NONE,
        MAPS,
        MAPS_AND_MODES
    }

    /** The maps that a host may choose from. The first is the fallback. */
    public final List<LoadedMap> maps;

    public RoomSettings settings;

    public Game game = Game.STANDARD;
    public String code = "";
    public int seed = 1;
    public int firstTick;
    /** Whether somebody runs the room. Nobody runs a quick-play room. */
    public boolean hosted;

    /** Whether strangers can find it, as they cannot a private room. */
    public boolean listed;

    public Rotation rotation = Rotation.NONE;

    /** What the last room under this code left, or at first the digests of the host key and the password. */
    public RoomMemory memory = RoomMemory.EMPTY;

    /** Hand the same one to every room under this code. */
    public PasswordTries passwordTries = new PasswordTries();

    /** A server must give real ones. */
    public Secrets secrets = Secrets.NONE;

    /** See {@link Names}. The default suits a room with one visitor. */
    public UnaryOperator<String> nameSkeleton = name -> name;

    /** Since 1970. It only dates the results. */
    public LongSupplier wallClockMs = () -> 0;

    /** Asked before each change of map or mode, which costs a new world and a map for everyone. */
    public Predicate<LoadedMap> mayChangeTo = map -> true;

    public int maxRewindMs = RewindCap.DEFAULT_MS;

    public int idleWarnSeconds = 60;
    /** 0 for never. */
    public int idleKickSeconds = 90;

    public @Nullable ReplaySink replays;
    public Switches switches = new Switches();
    public Probe probe = Probe.NONE;

    public RoomSetup(List<LoadedMap> maps, RoomSettings settings) {
        this.maps = maps;
        this.settings = settings;
    }

    /** Null unless that map exists and suits that mode. */
    public @Nullable LoadedMap mapFor(RoomSettings wanted) {
        LoadedMap map = mapNamed(wanted.map());
        return map != null && wanted.mode().canPlayOn(map.level()) ? map : null;
    }

    public @Nullable LoadedMap mapNamed(String name) {
        for (LoadedMap loadedMap : maps) {
            if (loadedMap.level().name().equals(name)) {
                return loadedMap;
            }
        }
        return null;
    }
}
