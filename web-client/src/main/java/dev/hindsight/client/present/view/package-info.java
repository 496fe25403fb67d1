/** The camera and the first-person weapon. Neither affects where a shot goes. */
@NullMarked
package dev.hindsight.client.present.view;

import org.jspecify.annotations.NullMarked;
