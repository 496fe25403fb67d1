package dev.hindsight.net;

import dev.hindsight.wire.Bits;

/** A request for the server's time, and with the last two fields, the answer. */
final class Ping {
    static final int IDS = 64;

    int id;
    int peerFirstTick;
    /** The tick on which the server answered. */
    int tick;
    /** How long before that tick the request had arrived. */
    int waitedMs;

    void codeRequest(Bits bits) {
        id = bits.ranged(id, 0, IDS - 1);
        peerFirstTick = bits.ranged(peerFirstTick, 0, Integer.MAX_VALUE);
    }

    void codeAnswer(Bits bits) {
        codeRequest(bits);
        tick = bits.ranged(tick, 0, Integer.MAX_VALUE);
        waitedMs = bits.signed(waitedMs, 4);
    }
}
