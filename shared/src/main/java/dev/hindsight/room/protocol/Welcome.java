package dev.hindsight.room.protocol;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.client.JoinInfo;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.format.MapPacking;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Tells a client where it plays. It comes again with each new seat or map, and has the map only if that is new. */
public final class Welcome {
    private static final int MAX_CODE = 32;

    public String roomCode = "";
    public int playerId;
    public String token = "";
    /** NONE for a spectator. */
    public int seat = Ids.NONE;

    public int seed;
    public int firstTick;
    public int maxRewindMs;

    /** How far behind the match a spectator is kept. */
    public int delayTicks;

    public String mapName = "";
    public byte[] map = new byte[0];

    /** The map is a shipped one, and is left out. As a file it compresses better, and the browser caches it. */
    public boolean mapIsToBeFetched;

    public void code(Bits bits) {
        roomCode = bits.text(roomCode, MAX_CODE);
        playerId = bits.count(playerId, 4, Integer.MAX_VALUE);
        token = bits.text(token, Hello.MAX_SECRET);
        seat = bits.ranged(seat, Ids.NONE, Ids.SEATS - 1);
        seed = bits.bits(seed, 32);
        firstTick = bits.ranged(firstTick, 0, Integer.MAX_VALUE);
        maxRewindMs = bits.ranged(maxRewindMs, 0, RewindCap.MAX_MS);
        delayTicks = bits.count(delayTicks, 4, seconds(EventSettings.MAX_SPECTATOR_DELAY_SECONDS));
        mapName = bits.text(mapName, RoomSettings.MAX_MAP_NAME);
        mapIsToBeFetched = bits.flag(mapIsToBeFetched);
        map = bits.bytes(map, Integer.MAX_VALUE);
    }

    /** The level to play on, which is the one already held if that is the same. It lets go of the map's bytes. */
    public Level takeLevel(@Nullable Level held) throws MapException {
        byte[] source = map.length == 0 ? map : MapPacking.unpack(map);
        map = new byte[0];
        if (held != null
                && (source.length == 0 || (mapName.equals(held.name()) && Arrays.equals(source, held.source())))) {
            return held;
        }
        return Level.load(mapName, source);
    }

    public JoinInfo joinInfo() {
        return new JoinInfo(seat, firstTick, new RewindCap(maxRewindMs), delayTicks);
    }
}
