/**
 * Bots. A bot turns a world that it only reads, and its own memory, into the same input as a player's. It reads only
 * what its seat would be sent.
 */
@NullMarked
package dev.hindsight.bot;

import org.jspecify.annotations.NullMarked;
