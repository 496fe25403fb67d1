/** Takes the figures of a run by watching both ends from outside. It changes nothing. */
@NullMarked
package dev.hindsight.lab.watch;

import org.jspecify.annotations.NullMarked;
