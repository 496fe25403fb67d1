package dev.hindsight.engine.net.client;

import dev.hindsight.engine.net.RewindCap;

/** What the server tells a client so that it can play. The seat is NONE for a spectator. */
public record JoinInfo(int seat, int firstTick, RewindCap cap) {}
