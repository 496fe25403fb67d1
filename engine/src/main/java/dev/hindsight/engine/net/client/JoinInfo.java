package dev.hindsight.engine.net.client;

import dev.hindsight.engine.net.RewindCap;

/** What the server tells a client so that it can play. The seat is NONE for a spectator, whose snapshots
 * may be {@code delayTicks} late. */
public record JoinInfo(int seat, int firstTick, RewindCap cap, int delayTicks) {
    public JoinInfo(int seat, int firstTick, RewindCap cap) {
        this(seat, firstTick, cap, 0);
    }
}
