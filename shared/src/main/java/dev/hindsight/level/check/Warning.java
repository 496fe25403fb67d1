package dev.hindsight.level.check;

/** A fault that a map can be played with. */
public record Warning(int line, String message) {}
