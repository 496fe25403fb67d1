/** Interest management: which entities and events each client is sent. The game decides, and the engine keeps the record that deltas need. */
@NullMarked
package dev.hindsight.engine.interest;

import org.jspecify.annotations.NullMarked;
