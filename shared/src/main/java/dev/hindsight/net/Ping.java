package dev.hindsight.net;

import dev.hindsight.wire.Bits;

/** A request for the server's time, and with the last two fields, the answer. */
final class Ping {

    int id;
    int peerFirstTick;
    /** The tick on which the server answered. */
    int tick;
    /** How long before that tick the request had arrived. */
    int waitedMs;

    void codeRequest(Bits bits) {
        id = bits.count(id, 6, Integer.MAX_VALUE);
        peerFirstTick = bits.ranged(peerFirstTick, 0, Integer.MAX_VALUE);
    }

    void codeAnswer(Bits bits) {
        codeRequest(bits);
        tick = bits.ranged(tick, 0, Integer.MAX_VALUE);
        waitedMs = bits.signed(waitedMs, 4);
    }
}
