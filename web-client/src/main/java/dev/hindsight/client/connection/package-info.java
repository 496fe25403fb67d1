/** The connection to a room, which runs either on a server or in the page. */
@NullMarked
package dev.hindsight.client.connection;

import org.jspecify.annotations.NullMarked;
