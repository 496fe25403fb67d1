/**
 * The engine's link over a Jetty WebSocket, and a small server for a game with one room. It knows no game. Socket threads
 * only stamp messages and queue them, sending never waits, and every queue is bounded by {@link
 * dev.hindsight.engine.jetty.SocketLimits}.
 */
@NullMarked
package dev.hindsight.engine.jetty;

import org.jspecify.annotations.NullMarked;
