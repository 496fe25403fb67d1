package dev.hindsight.server.directory;

import java.util.List;

/**
 * A node as other nodes see it.
 *
 * @param url its public base URL, with a trailing slash
 * @param version names the client that it serves
 * @param accepting false while it drains or has no space for a room
 */
public record NodeEntry(String id, String url, String version, boolean accepting, List<String> maps) {}
