package dev.hindsight.level;

/** Feet on a floor and free of solids. It comes into use when the cart has passed {@code stage} checkpoints. */
public record Spawn(double x, double y, double z, int yaw, Side side, int stage) {}
