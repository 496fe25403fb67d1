/** Things that happen, kept as state. Each is an entity that stays in frames for half a second, so it survives a lost snapshot, and has a key, so it plays once. */
@NullMarked
package dev.hindsight.engine.event;

import org.jspecify.annotations.NullMarked;
