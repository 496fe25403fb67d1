/**
 * What a hero is made of, and when its weapons and abilities may go off. What each one then does is a later system's
 * job.
 */
@NullMarked
package dev.hindsight.game.kit;

import org.jspecify.annotations.NullMarked;
