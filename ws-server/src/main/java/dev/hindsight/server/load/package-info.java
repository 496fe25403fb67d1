/**
 * Plays on a server from outside, over real WebSockets. In each room one client decodes and predicts as a browser does. The
 * others read only headers and aim from that one's world, so that the load leaves the processor to the server.
 */
@NullMarked
package dev.hindsight.server.load;

import org.jspecify.annotations.NullMarked;
