/** The menus that start a match or send requests to a room. */
@NullMarked
package dev.hindsight.client.app.menu;

import org.jspecify.annotations.NullMarked;
