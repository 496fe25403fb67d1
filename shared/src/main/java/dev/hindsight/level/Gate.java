package dev.hindsight.level;

import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;

/** A door that is solid during the set-up phase only. Its geometry is local, with the origin at its base centre. */
public record Gate(Geometry geometry, Spot position) {}
