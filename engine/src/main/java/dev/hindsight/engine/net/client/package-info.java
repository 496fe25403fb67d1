/** Client-side prediction, server reconciliation and entity interpolation, and the clock that they run by. */
@NullMarked
package dev.hindsight.engine.net.client;

import org.jspecify.annotations.NullMarked;
