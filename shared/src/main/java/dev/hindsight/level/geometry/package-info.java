/**
 * Convex brushes behind a spatial index, with sweeps and rays against them. Geometry never changes once built, so
 * rooms share it between threads, and its queries allocate nothing. It is in metres with y up.
 */
@NullMarked
package dev.hindsight.level.geometry;

import org.jspecify.annotations.NullMarked;
