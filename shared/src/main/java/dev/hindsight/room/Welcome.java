package dev.hindsight.room;

import dev.hindsight.ecs.Ids;
import dev.hindsight.net.RewindCap;
import dev.hindsight.wire.Bits;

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
    public String mapName = "";
    public byte[] map = new byte[0];

    public void code(Bits bits) {
        roomCode = bits.text(roomCode, MAX_CODE);
        playerId = bits.count(playerId, 4, Integer.MAX_VALUE);
        token = bits.text(token, Hello.MAX_TOKEN);
        seat = bits.ranged(seat, Ids.NONE, Ids.SEATS - 1);
        seed = bits.bits(seed, 32);
        firstTick = bits.ranged(firstTick, 0, Integer.MAX_VALUE);
        maxRewindMs = bits.ranged(maxRewindMs, 0, RewindCap.MAX_MS);
        mapName = bits.text(mapName, RoomSettings.MAX_MAP_NAME);
        map = bits.bytes(map, Integer.MAX_VALUE);
    }
}
