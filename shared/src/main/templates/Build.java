package dev.hindsight.room.protocol;

/** The build fills this in, from {@code shared/src/main/templates}. */
final class Build {
    /** A checksum of the sources of the engine and the game, which client and server must run alike. */
    static final String SOURCES = "@SOURCES@";

    private Build() {}
}
