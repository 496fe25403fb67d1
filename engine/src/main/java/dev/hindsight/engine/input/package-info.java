/** What a player asks of the simulation. It is all that the server takes from a client. */
@NullMarked
package dev.hindsight.engine.input;

import org.jspecify.annotations.NullMarked;
