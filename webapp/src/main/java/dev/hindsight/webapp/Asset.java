package dev.hindsight.webapp;

/** A file that is asked for by its plain name, and stored under a path that holds a hash of its content. */
@SuppressWarnings("ArrayRecordComponent") // Assets are never compared.
record Asset(String name, String path, byte[] content) {}
