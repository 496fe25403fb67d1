package dev.hindsight.engine.net.client;

import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.level.Level;

/** What the server tells a client so that it can play: where, in which seat, and under which cap. */
public record JoinInfo(Level level, int seed, int seat, int firstTick, RewindCap cap) {}
