/** Connections: the interface that the netcode sends through, and a simulated link with lag, jitter and loss. */
@NullMarked
package dev.hindsight.engine.net.link;

import org.jspecify.annotations.NullMarked;
