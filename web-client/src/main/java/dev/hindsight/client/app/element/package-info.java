/** The parts of one element that outlast a match. They know the current activity only by its interface. */
@NullMarked
package dev.hindsight.client.app.element;

import org.jspecify.annotations.NullMarked;
