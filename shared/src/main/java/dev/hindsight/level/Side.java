package dev.hindsight.level;

/** Whom a spawn or a spawn room is for. */
public enum Side {
    NONE,
    ATTACKERS,
    DEFENDERS
}
