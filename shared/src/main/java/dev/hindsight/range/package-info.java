/** The practice range: a room in the page whose other heroes are scripted. They move by inputs, as players do. */
@NullMarked
package dev.hindsight.range;

import org.jspecify.annotations.NullMarked;
