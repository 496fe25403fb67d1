package dev.hindsight.level;

/** A fault that a map can be played with. */
public record Warning(int line, String message) {}
