/**
 * Plays on a server from outside, over real WebSockets. Its clients are the game's own, so they decode, predict and aim
 * as a browser does, and the server cannot tell them from people.
 */
@NullMarked
package dev.hindsight.server.load;

import org.jspecify.annotations.NullMarked;
