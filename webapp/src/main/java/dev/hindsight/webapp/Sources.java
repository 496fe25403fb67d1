package dev.hindsight.webapp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** Reads the text files that a browser is sent. */
final class Sources {
    /** By extension. In a script, a comment with one star stays, since it may be a blank to fill or a hint to a bundler. */
    private static final Map<String, String> COMMENTS = Map.of(
            "html", "(?s)<!--.*?-->",
            "css", "(?s)/\\*.*?\\*/",
            "js", "(?s:/\\*\\*.*?\\*/)|(?m:^ *//.*)",
            "glsl", "//.*",
            "vert", "//.*",
            "frag", "//.*");

    private Sources() {}

    /** A checkout with Windows line ends gives the same files. */
    static String textOf(Path file) throws IOException {
        return Files.readString(file).replace("\r", "");
    }

    /** Without comments and indentation, which would be 1% of the first load. A shader keeps its line numbers. */
    static String trimmed(Path file) throws IOException {
        String name = file.getFileName().toString();
        String comments = Objects.requireNonNull(COMMENTS.get(name.substring(name.lastIndexOf('.') + 1)), name);
        return textOf(file).replaceAll(comments, "").replaceAll("(?m)^ +| +$", "");
    }
}
