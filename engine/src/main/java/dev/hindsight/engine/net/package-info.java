/** What both halves of the netcode share. Both are handed their clock and their link. */
@NullMarked
package dev.hindsight.engine.net;

import org.jspecify.annotations.NullMarked;
