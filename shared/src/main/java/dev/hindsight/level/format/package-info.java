/** The syntax of a Quake-format {@code .map} file, and its packing for the wire. It gives entities no meaning. */
@NullMarked
package dev.hindsight.level.format;

import org.jspecify.annotations.NullMarked;
