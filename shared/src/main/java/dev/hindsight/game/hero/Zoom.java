package dev.hindsight.game.hero;

import dev.hindsight.game.kit.Effect;

/** Narrows the view by this factor, and steadies the aim, at the cost of speed. */
public record Zoom(double magnification, double spreadScale) implements Effect {}
