package dev.hindsight.engine.net;

import dev.hindsight.engine.wire.Bits;

/** A request for the server's time, and with the last two fields, the answer. */
public final class Ping {

    public int id;
    public int peerFirstTick;
    /** The tick on which the server answered. */
    public int tick;
    /** How long before that tick the request had arrived. */
    public int waitedMs;

    public void codeRequest(Bits bits) {
        id = bits.count(id, 6, Integer.MAX_VALUE);
        peerFirstTick = bits.ranged(peerFirstTick, 0, Integer.MAX_VALUE);
    }

    public void codeAnswer(Bits bits) {
        codeRequest(bits);
        tick = bits.ranged(tick, 0, Integer.MAX_VALUE);
        waitedMs = bits.signed(waitedMs, 4);
    }
}
