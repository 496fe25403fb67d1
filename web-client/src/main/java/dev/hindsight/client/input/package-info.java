/** Keyboard, mouse, gamepad and touch, merged into actions. An element takes input only while it has the focus. */
@NullMarked
package dev.hindsight.client.input;

import org.jspecify.annotations.NullMarked;
