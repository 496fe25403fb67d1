/** The replay viewer and its shot inspector. */
@NullMarked
package dev.hindsight.client.app.replay;

import org.jspecify.annotations.NullMarked;
