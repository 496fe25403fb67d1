/** A client's side of a room: joining, controls, chat and kill cams, around the engine's netcode. */
@NullMarked
package dev.hindsight.room.client;

import org.jspecify.annotations.NullMarked;
