package dev.hindsight.server.directory;

/**
 * What a room is set up with, in the words of the HTTP interface, which nodes of different versions share.
 *
 * @param hosted whether the first to join runs it; nobody runs a room that quick play made
 */
public record RoomPlan(
        String map,
        String mode,
        int bots,
        String skill,
        String teams,
        boolean waits,
        boolean isPrivate,
        boolean hosted) {}
