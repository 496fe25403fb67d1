/**
 * A loaded map: its geometry, spawns, zones, movers and paths. A level never changes once loaded, so rooms share it
 * between threads. Everything public is in metres with y up.
 */
@NullMarked
package dev.hindsight.level;

import org.jspecify.annotations.NullMarked;
