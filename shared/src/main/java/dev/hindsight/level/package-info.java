/**
 * Reads a Quake-format {@code .map} file into brushes, and answers sweeps and rays against them. A level never changes
 * once loaded, so rooms share it between threads, and its queries allocate nothing. Everything public is in metres with
 * y up.
 */
@NullMarked
package dev.hindsight.level;

import org.jspecify.annotations.NullMarked;
