/** Sounds made from arithmetic, and the speaker that places them left, right, near and far. */
@NullMarked
package dev.hindsight.client.sound;

import org.jspecify.annotations.NullMarked;
