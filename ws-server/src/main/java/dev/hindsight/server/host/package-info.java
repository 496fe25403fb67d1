/**
 * Keeps this process's rooms: makes them, ticks them, lets them sleep and finds one for a player. A room's game is touched
 * by its tick thread alone, and a tick waits for nothing: not for a socket, a disk or the directory.
 */
@NullMarked
package dev.hindsight.server.host;

import org.jspecify.annotations.NullMarked;
