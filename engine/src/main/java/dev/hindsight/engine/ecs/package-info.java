/**
 * Entities, components, systems and frames. It knows no game: whatever a component names in {@code fields} can be
 * copied, compared, hashed and sent.
 */
@NullMarked
package dev.hindsight.engine.ecs;

import org.jspecify.annotations.NullMarked;
