/** Where things are. Whatever has a pose is interpolated, and is kept in the history. */
@NullMarked
package dev.hindsight.engine.pose;

import org.jspecify.annotations.NullMarked;
