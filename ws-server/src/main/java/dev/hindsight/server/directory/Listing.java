package dev.hindsight.server.directory;

/**
 * A room as other nodes see it.
 *
 * @param open whether quick play may send someone to it
 * @param claimed false while it is only an order, which another node wrote and its own node has yet to take up
 */
public record Listing(String code, String node, RoomPlan plan, int players, boolean open, boolean claimed) {}
