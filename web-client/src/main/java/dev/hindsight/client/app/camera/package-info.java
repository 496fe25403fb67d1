/** Cameras other than a hero's own eyes. */
@NullMarked
package dev.hindsight.client.app.camera;

import org.jspecify.annotations.NullMarked;
