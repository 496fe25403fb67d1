package dev.hindsight.server.directory;

/** The directory cannot be reached, or refuses us. The message never holds a password. */
public final class DirectoryException extends RuntimeException {
    private static final long serialVersionUID = 1;

    DirectoryException(String message) {
        super(message);
    }
}
