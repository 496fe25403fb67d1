/** The browser client. {@link dev.hindsight.client.Exports} is all that the loader sees of it. */
@NullMarked
package dev.hindsight.client;

import org.jspecify.annotations.NullMarked;
