/**
 * Bits on the wire. It codes frames through their schema and so knows no component. Every reader checks each value
 * against its range, and throws MalformedException before it allocates.
 */
@NullMarked
package dev.hindsight.engine.wire;

import org.jspecify.annotations.NullMarked;
