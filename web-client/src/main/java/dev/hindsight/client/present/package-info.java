/** The presentation: an ECS world of its own, which reads a drawn world and never writes to it. Its systems turn that world into a draw list, sounds and feedback for the HUD. */
@NullMarked
package dev.hindsight.client.present;

import org.jspecify.annotations.NullMarked;
