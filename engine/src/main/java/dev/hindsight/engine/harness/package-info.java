/** A server and its clients on a simulated link and clock, for tests. The same seed gives the same run. */
@NullMarked
package dev.hindsight.engine.harness;

import org.jspecify.annotations.NullMarked;
