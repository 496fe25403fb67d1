/** Starts matches and replays, and handles a failure to load or a lost connection. */
@NullMarked
package dev.hindsight.client.app.launch;

import org.jspecify.annotations.NullMarked;
