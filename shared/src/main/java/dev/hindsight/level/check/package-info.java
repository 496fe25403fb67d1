/** What a map may hold, and how its faults are reported: an exception refuses the map, and a warning does not. */
@NullMarked
package dev.hindsight.level.check;

import org.jspecify.annotations.NullMarked;
