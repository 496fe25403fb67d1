/** What a room and its clients say to each other, apart from inputs and snapshots. Every reader checks its limits. */
@NullMarked
package dev.hindsight.room.protocol;

import org.jspecify.annotations.NullMarked;
