package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.UUID;

/** The pages and the client, as the build left them on the class path. */
public final class Site {
    static final String FOLDER = "web";

    private final List<String> paths;

    private Site() throws IOException {
        paths = linesOf("files.txt");
    }

    public static Site bundled() throws IOException {
        return new Site();
    }

    /** Relative, and sorted. */
    public List<String> paths() {
        return paths;
    }

    /** Assets are named by content, so their names tell one build of the client from another. */
    public String version() {
        return UUID.nameUUIDFromBytes(String.join("\n", paths).getBytes(UTF_8)).toString();
    }

    /** What a static host needs: the files, and the Brotli and gzip copies that the build chose for it. */
    public List<String> exportedPaths() throws IOException {
        return linesOf("exported.txt");
    }

    private List<String> linesOf(String path) throws IOException {
        return new String(read(path), UTF_8).lines().toList();
    }

    public byte[] read(String path) throws IOException {
        try (InputStream in = Site.class.getResourceAsStream("/" + FOLDER + "/" + path)) {
            if (in == null) {
                throw new IOException("this build lacks " + path + "; build it again with mvn package");
            }
            return in.readAllBytes();
        }
    }
}
