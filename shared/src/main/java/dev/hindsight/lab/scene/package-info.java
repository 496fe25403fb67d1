/** The scenes of the netcode lab: a shooter, a target and the real room between them. Nothing here draws. */
@NullMarked
package dev.hindsight.lab.scene;

import org.jspecify.annotations.NullMarked;
