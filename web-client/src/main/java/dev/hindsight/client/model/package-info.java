/** The looks of heroes, weapons and props, as rigid parts. A model is a pure function from a stance to parts. */
@NullMarked
package dev.hindsight.client.model;

import org.jspecify.annotations.NullMarked;
