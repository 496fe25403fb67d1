/**
 * A match and the people in it: seats, bots, chat, kill cams and recording, and the client that talks to them. A room
 * is handed its clock and its links, so the same one runs in the JAR, in a page and in a test. It is single-threaded.
 */
@NullMarked
package dev.hindsight.room;

import org.jspecify.annotations.NullMarked;
