/** Draws a level and a draw list with WebGL2. It knows nothing of entities, and can rebuild all that it holds on the GPU. */
@NullMarked
package dev.hindsight.client.render;

import org.jspecify.annotations.NullMarked;
