/**
 * The game, by feature. This root lists what a frame holds and the order of a tick. No part of it knows about the
 * network.
 */
@NullMarked
package dev.hindsight.game;

import org.jspecify.annotations.NullMarked;
