/**
 * A room and its clients on a simulated link and clock. It runs the classes of real play, through encoded bytes, and
 * the same options give the same result on every target.
 */
@NullMarked
package dev.hindsight.lab;

import org.jspecify.annotations.NullMarked;
